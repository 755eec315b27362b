// Choosing and moving, by pointer, keyboard and the address's fragment.

const sides = all(".side");
const filter = byId("filter");
let chosen = null;

function choose(element) {
  for (const old of all(".chosen, .lit")) old.classList.remove("chosen", "lit", "nearest");
  chosen = element;
  const { content = [], lit = [], nearest = [] } = element ? explain(element) : {};
  element?.classList.add("chosen");
  for (const part of lit) part.classList.add("lit");
  for (const part of nearest) part.classList.add("nearest");
  document.body.classList.toggle("choice", element !== null);
  byId("explanation").replaceChildren(...content);
  byId("detail").scrollTop = 0;
  const across = lit.find((part) => part.closest(".side") !== element.closest(".side"));
  if (across) reveal(across);
  showPosition();
}

// reveal scrolls an element's own side, and only if it is not in plain view.
function reveal(element) {
  const side = element.closest(".side");
  const frame = side.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  const margin = frame.height / 8;
  if (element.parentElement === side) {
    side.scrollTop += box.top - frame.top + 2; // past the rule above a part
  } else if (box.top < frame.top + margin / 4 || box.bottom > frame.bottom - margin) {
    side.scrollTop += box.top - frame.top - Math.max(margin / 2, (frame.height - box.height) / 3);
  }
}

// enter brings an element's side forward, and gives the element the keyboard.
function enter(element) {
  document.body.classList.toggle("at-source", byId("source").contains(element));
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function show(element) {
  enter(element);
  reveal(element);
}

function go(element) {
  if (element.matches(choosable)) choose(element);
  show(element);
}

// remember keeps the place in the address. A jump can be undone with Back.
function remember(element, jump) {
  history[jump ? "pushState" : "replaceState"](null, "", `#${element?.closest("[id]").id ?? ""}`);
}

function waiting(kind = filter.value) {
  return all(kind ? `[data-attention="${kind}"]` : "[data-attention]");
}

function showPosition() {
  const items = waiting();
  const at = items.indexOf(chosen);
  byId("position").value = at < 0 ? count(items.length, "item") : `${at + 1} of ${items.length}`;
}

// step goes to the item after or before what is chosen, and round at the ends.
function step(items, forward, start) {
  const ordered = forward ? items : [...items].reverse();
  const beyond = forward ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const next = (chosen ? ordered.find((item) => chosen.compareDocumentPosition(item) & beyond) : start) ?? ordered[0];
  if (!next) return;
  go(next);
  remember(next);
}

function read(forward) {
  const atSource = document.body.classList.contains("at-source");
  const items = all(atSource ? ".passage" : ".sentence");
  const top = byId(atSource ? "source" : "draft").getBoundingClientRect().top;
  step(items, forward, items.find((item) => item.getBoundingClientRect().top >= top));
}

function start(kind) {
  filter.value = kind;
  chosen = null;
  step(waiting(), true);
}

function clear() {
  choose(null);
  remember(null);
}

function follow(anchor) {
  const target = byId(anchor.hash.slice(1));
  if (!target) return;
  if (anchor.shows) {
    show(anchor.shows); // a quote: its sentence stays chosen
  } else if (anchor.matches(".node")) {
    go(target);
    remember(target);
    const [first] = targetsOf(target, "paragraph");
    if (!first) return;
    show(first);
    remember(first, true);
  } else {
    go(target);
    remember(target, true);
  }
}

document.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const anchor = event.target.closest("a[href^='#']");
  const tally = event.target.closest("[data-filter]");
  const element = event.target.closest(".flag")?.previousElementSibling ?? event.target.closest(choosable);
  if (anchor) {
    event.preventDefault();
    follow(anchor);
  } else if (tally) {
    if (waiting(tally.dataset.filter).length) start(tally.dataset.filter);
  } else if (element && getSelection().isCollapsed) { // a drag is for copying
    choose(element);
    enter(element);
    remember(element);
    // Text moves from under a pointer only if the detail grew over it.
    const covered = event.clientY > element.closest(".side").getBoundingClientRect().bottom - 24;
    if (covered || !event.pointerType) reveal(element);
  }
});

const keys = {
  n: () => step(waiting(), true),
  p: () => step(waiting(), false),
  j: () => read(true),
  k: () => read(false),
  enter: () => byId("explanation").querySelector("a")?.focus(),
  escape: clear,
};

document.addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  if (action === keys.enter && event.target.matches("a, button, select")) return;
  event.preventDefault();
  action();
});

byId("next").addEventListener("click", keys.n);
byId("previous").addEventListener("click", keys.p);
byId("close").addEventListener("click", clear);
filter.addEventListener("change", showPosition);

// The tabs above each side say which of its parts is in view.
function markTabs(side) {
  const line = side.getBoundingClientRect().top + side.clientHeight / 4;
  const tabs = all("a", byId(side.id === "draft" ? "parts" : "files"));
  const current = tabs.findLast((tab) => byId(tab.hash.slice(1)).getBoundingClientRect().top <= line);
  for (const tab of tabs) tab.ariaCurrent = tab === current ? "location" : null;
  if (current) current.parentElement.scrollLeft = current.offsetLeft - current.parentElement.clientWidth / 3;
}

function followAddress() {
  const target = byId(location.hash.slice(1));
  if (target?.closest(".side")) go(target);
}

document.body.classList.add("live");
for (const option of filter.options) option.hidden = option.disabled = option.value !== "" && !waiting(option.value).length;
for (const row of all("[data-filter]")) row.querySelector("button").disabled = !waiting(row.dataset.filter).length;
byId("next").disabled = byId("previous").disabled = !waiting().length;
for (const side of sides) {
  side.addEventListener("scroll", () => markTabs(side), { passive: true });
  markTabs(side);
}
byId("draft").focus();
showPosition();
addEventListener("popstate", followAddress);
addEventListener("load", followAddress); // after the browser's own jump to the fragment
