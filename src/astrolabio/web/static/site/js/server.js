// Talking to the site, one request at a time so that answers never overtake each other.

let queue = Promise.resolve();
let toastTimer;
let tappedAt = 0;

addEventListener("pointerdown", ({ clientY }) => (tappedAt = clientY), true);

// In a tunnel a request neither fails nor ends, and would hold up all those behind it.
export const patience = (milliseconds = 12_000) => AbortSignal.timeout(milliseconds);

export function inTurn(job) {
  queue = queue.then(job).catch((error) => {
    if (!(error instanceof TypeError || ["TimeoutError", "AbortError"].includes(error.name))) return reportError(error);
    toast(document.getElementById("toast").dataset.offline);
  });
  return queue;
}

function scriptHeaders() {
  return { "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "", "X-Script": "watching" };
}

// As an upload, which may hold files and be larger than any other request.
export function postForm(url, fields, headers = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return fetch(url, { method: "POST", body, headers: { ...scriptHeaders(), ...headers } });
}

export function post(url, body, headers = {}) {
  return fetch(url, {
    method: "POST",
    body: new URLSearchParams(body),
    headers: { ...scriptHeaders(), ...headers },
    signal: patience(),
    // Lets a note that is saved as the tab closes arrive. Browsers allow it only for small bodies.
    keepalive: document.hidden,
  });
}

export function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text;
  // Away from the finger, so that it does not cover the control that it is about.
  box.classList.toggle("on-top", tappedAt > innerHeight / 2);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 3000 + 50 * text.length);
}
