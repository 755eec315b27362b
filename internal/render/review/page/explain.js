// What the page says of the thing that is chosen. Each explanation is
// {content, lit, nearest}: the detail's elements, what to light up, and the
// source's words that are near to a marked sentence but do not support it.
// Text reaches the page only as text nodes.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const numberOf = (element) => Number(element.id.match(/\d+$/)[0]);
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

const traces = JSON.parse(byId("traces").textContent);
const traceOf = (sentence) => traces[numberOf(sentence)];
const quotesOf = (sentence) => traceOf(sentence).quotes ?? [];
const isSupported = (sentence) => traceOf(sentence).status === "supported";
const holds = (quote, piece) => quote.start <= piece.dataset.at && piece.dataset.at < quote.end;

const statuses = {
  supported: ["Supported by the source", ""],
  boilerplate: ["Boilerplate", "Fixed or connecting text. It states no technical fact, so it cites nothing."],
  knowledge: ["From the model’s own knowledge", "The source does not say this. Confirm it with the inventor, or delete it."],
  unverified: ["Unverified", "It failed the checks against the source. Confirm it, correct it or delete it."],
};

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function link(target, className, ...children) {
  return Object.assign(make("a", className, ...children), { href: `#${target.id}` });
}

const title = (text, place) => make("h2", "", text, " ", make("small", "", place));
const say = (text) => (text ? make("p", "", text) : "");
const aside = (text) => (text ? make("p", "aside", text) : "");

function nameOf(element) {
  if (element.matches(".passage")) {
    return `${element.closest("section").querySelector(".file").textContent} · ${element.querySelector(".place").textContent}`;
  }
  return element.closest("[data-name]")?.dataset.name ?? "Abstract";
}

// entry shows a part of the draft in the detail, and leads to it.
function entry(target) {
  const copy = target.cloneNode(true);
  for (const flag of all(".flag", copy)) flag.remove();
  const text = (target.matches(".sentence") ? [copy] : all(".prose, .title", copy)).map((part) => part.textContent).join(" ");
  return link(target, "entry", make("b", "", nameOf(target)), make("span", "prose", text));
}

function links(label, targets, name = nameOf) {
  return targets.length ? make("p", "links", `${label} `, ...targets.flatMap((t) => [link(t, "", name(t)), " "])) : "";
}

function piecesOf(quote) {
  return quote.passage < 0 ? [] : all("[data-at]", byId(`passage-${quote.passage}`)).filter((piece) => holds(quote, piece));
}

function quotation(quote) {
  const parts = [
    make("b", "", quote.where), " ",
    quote.others ? make("span", "tag warning", "Others’ work") : "", " ",
    make("small", "", quote.section),
    make("span", "prose quote", `“${quote.text}”`),
  ];
  if (quote.passage < 0) return make("div", "entry", ...parts);
  return Object.assign(link(byId(`passage-${quote.passage}`), "entry", ...parts), { shows: piecesOf(quote)[0] });
}

function explainSentence(sentence) {
  const { status, note, paragraphs = [] } = traceOf(sentence);
  const [name, advice] = statuses[status] ?? statuses.unverified;
  const quotes = quotesOf(sentence);
  const pieces = quotes.flatMap(piecesOf);
  const nearest = isSupported(sentence) ? [] : pieces;
  return {
    lit: pieces,
    nearest,
    content: [
      title(name, nameOf(sentence)),
      say(note),
      aside(advice),
      say(nearest.length && "The nearest text in the source, which is not support:"),
      ...quotes.map(quotation),
      links("Described in", paragraphs.map((n) => byId(`paragraph-${n}`)).filter(Boolean)),
    ],
  };
}

// explainSource explains a passage, or one piece of it.
function explainSource(chosen) {
  const passage = chosen.closest(".passage");
  const index = numberOf(passage);
  const here = (quote) => quote.passage === index && (chosen === passage || holds(quote, chosen));
  const quoting = all(".sentence").filter((sentence) => quotesOf(sentence).some(here));
  const place = chosen === passage ? nameOf(passage) : quotesOf(quoting[0]).find(here).where;
  const users = quoting.filter(isSupported);
  const near = quoting.filter((sentence) => !isSupported(sentence));
  const used = `${chosen === passage ? "This passage is" : "These words are"} used in ${count(users.length, "sentence")}`;
  const leftOut = "attention" in passage.dataset;
  return {
    lit: users,
    content: [
      title(users.length ? used : leftOut ? "Left out of the draft" : "Not used", place),
      aside(leftOut && "It describes the invention, and no supported sentence cites it. Consider whether the draft needs it."),
      ...users.map(entry),
      say(near.length && `It is the nearest text to ${count(near.length, "marked sentence")}:`),
      ...near.map(entry),
    ],
  };
}

// explainBlock explains a paragraph or a claim.
function explainBlock(block) {
  const sentences = all(".sentence", block);
  const supported = sentences.filter(isSupported);
  const marked = all(".sentence[data-attention]", block);
  const pieces = supported.flatMap(quotesOf).flatMap(piecesOf);
  const noun = block.matches(".claim") ? "limitation" : "sentence";
  return {
    lit: pieces,
    content: [
      title(nameOf(block), "attention" in block.dataset ? "New or reworded in this version" : ""),
      say(`${count(sentences.length, noun)}: ${supported.length} supported, ${marked.length} marked.`),
      ...marked.map(entry),
      ...supported.flatMap(quotesOf).map(quotation),
    ],
  };
}

function targetsOf(node, kind) {
  return node.dataset[`${kind}s`].split(" ").map((n) => byId(`${kind}-${n}`)).filter(Boolean);
}

function explainNode(node) {
  const paragraphs = targetsOf(node, "paragraph");
  const passages = targetsOf(node, "passage");
  return {
    lit: [...paragraphs, ...passages],
    content: [
      title(node.querySelector(".title").textContent, nameOf(node)),
      node.nextElementSibling.content.cloneNode(true),
      links("Set out in", paragraphs) || aside("No paragraph sets it out."),
      links("Claimed in", targetsOf(node, "claim")),
      links("", [node], () => "Show it in the tree"),
    ],
  };
}

// explainRemark explains a finding or a question.
function explainRemark(remark) {
  const about = all("a", remark).map((a) => byId(a.hash.slice(1))).filter(Boolean);
  return {
    lit: about.filter((target) => target.matches(".node")).flatMap((node) => targetsOf(node, "passage")),
    content: [title(nameOf(remark), ""), say(remark.querySelector("p").textContent), ...about.map(entry)],
  };
}

const explainers = {
  ".sentence": explainSentence,
  ".passage, [data-at]": explainSource,
  ".paragraph[id], .claim": explainBlock,
  ".node": explainNode,
  ".remark": explainRemark,
};
const choosable = Object.keys(explainers).join(", ");
const explain = (element) => Object.entries(explainers).find(([selector]) => element.matches(selector))[1](element);
