// Moves the token from the address into this origin's storage, and sends it with
// each call to the API. A cookie would not do: browsers send it to every port of
// a host, and so to other users' servers on this machine.
{
  const address = new URL(location.href);
  if (address.searchParams.has("token")) {
    localStorage.setItem("logictree-token", address.searchParams.get("token"));
    address.searchParams.delete("token");
    history.replaceState(null, "", address);
  }

  const plainFetch = window.fetch;
  window.fetch = async (resource, options) => {
    const request = new Request(resource, options);
    if (new URL(request.url).origin === location.origin) {
      request.headers.set("Authorization", `Bearer ${localStorage.getItem("logictree-token")}`);
    }
    const response = await plainFetch(request);
    if (response.status !== 403) {
      return response;
    }
    // The UI would go round and round its login page, so it gets no answer.
    document.body.textContent = (await response.json()).message;
    return new Promise(() => {});
  };
}
