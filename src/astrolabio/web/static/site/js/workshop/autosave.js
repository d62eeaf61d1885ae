// Saves a form as it is filled in. Until the site has it, it is kept in this browser, and sent on the next visit.

import { post } from "../server.js";

const SHELF = "unsent ";
const PAUSE_MS = 500;
const RETRY_MS = 4000;

const variant = document.querySelector("[data-variant]")?.dataset.variant;
const form = document.querySelector("form[data-autosave]");
const address = form?.getAttribute("action");
const notice = document.getElementById("unsaved");

const touched = new Set();
let unsent = null;
let sending = Promise.resolve();
let timer;

function say(state) {
  const status = document.getElementById("saving");
  status.textContent = status.dataset[state];
  status.dataset.state = state;
}

function shelve(body) {
  try {
    localStorage.setItem(SHELF + address, body);
  } catch {
    // The browser keeps nothing, or is full. The page still warns before it is closed.
  }
}

// A form whose fields stand alone sends only those that were touched, so an old tab puts nothing else back.
function typed({ target }) {
  touched.add(target.name);
  const wanted = (name) => (form.dataset.autosave === "touched" ? touched.has(name) : name !== "csrfmiddlewaretoken");
  const fields = new URLSearchParams([...new FormData(form)].filter(([name]) => wanted(name)));
  shelve((unsent = fields.toString()));
  say("saving");
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
}

// Null if the site did not answer, or is in trouble.
async function send(url, body, extra = "") {
  const response = await post(url, body + extra).catch(() => null);
  if (!response || response.status >= 500 || response.status === 429) return null;
  if (response.ok && localStorage.getItem(SHELF + url) === body) localStorage.removeItem(SHELF + url);
  return response;
}

function save(extra = "") {
  clearTimeout(timer);
  sending = sending.catch(() => {}).then(async () => {
    const body = unsent;
    if (body === null) return;
    const response = await send(address, body, extra);
    if (!response) {
      timer = setTimeout(save, RETRY_MS);
      return say("offline");
    }
    if (!response.ok) return refused(response);
    notice.hidden = true;
    if (unsent !== body) return;
    unsent = null;
    if (response.status !== 204) form.dispatchEvent(new CustomEvent("saved", { detail: await response.json() }));
    if (unsent === null) say("saved");
  });
  return sending;
}

async function refused(response) {
  notice.firstElementChild.textContent = await response.text();
  if (notice.hidden) requestAnimationFrame(() => notice.scrollIntoView({ block: "nearest" }));
  notice.hidden = false;
  say("unsaved");
}

async function sendWhatWasLeft() {
  let arrived = false;
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(SHELF + variant))) {
    const url = key.slice(SHELF.length);
    const body = localStorage.getItem(key);
    const response = await send(url, body);
    if (response?.ok) arrived = true;
    else if (response && url === address && unsent === null) {
      unsent = body;
      await refused(response);
    }
  }
  if (arrived && unsent === null) location.replace(location.href.split("#")[0]);
}

// The next page must show what was typed, so leaving waits for it to be saved.
async function saveFirst(event, again) {
  if (unsent === null || !notice.hidden) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  await save();
  if (unsent === null) again();
}

if (variant) sendWhatWasLeft();

if (form) {
  form.addEventListener("input", typed);
  form.addEventListener("change", typed);
  addEventListener("online", () => save());
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("beforeunload", (event) => {
    if (unsent !== null && localStorage.getItem(SHELF + address) !== unsent) event.preventDefault();
  });

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (link && !event.ctrlKey && !event.metaKey) saveFirst(event, () => link.click());
  }, true);

  addEventListener("submit", (event) => {
    if (event.target !== form) return saveFirst(event, () => event.target.requestSubmit(event.submitter));
    event.preventDefault();
    save();
  }, true);

  notice.addEventListener("click", async ({ target }) => {
    if (target.value === "insist") await save("&overwrite=on");
    if (target.value === "discard") {
      unsent = null;
      localStorage.removeItem(SHELF + address);
    }
    if (target.value && unsent === null) location.replace(location.href.split("#")[0]);
  });
}
