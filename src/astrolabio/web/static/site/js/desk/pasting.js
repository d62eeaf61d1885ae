// Sending what is pasted at the desk, and saved pages, one at a time.

import { inTurn, postForm } from "../server.js";
import { live, redraw } from "./redrawing.js";

const draftName = (form) => `desk ${form.dataset.paste} ${form.id}`;
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// What had no answer keeps its key and its HTML, so that trying again stores it once, and whole.
const unanswered = new WeakMap();

function report(form, text, failed) {
  const line = Object.assign(document.createElement("li"), { textContent: text, className: failed ? "bad" : "dim" });
  form.querySelector("[role=status]").append(line);
  return line;
}

function keepDraft(form) {
  try {
    if (form.text.value) localStorage.setItem(draftName(form), form.text.value);
    else localStorage.removeItem(draftName(form));
  } catch {
    // A text too long for the browser to keep is still sent.
  }
}

// Says whether the site has stored it.
async function sendPage(form, { name, size, key, ...fields }) {
  if (size > form.dataset.mostBytes) return !report(form, form.dataset.tooBig.replace("@", () => name), true);
  if (form.thread) fields.thread = "";
  try {
    const response = await postForm(form.dataset.paste, fields, { "X-Key": key });
    return response.ok || !report(form, await response.text(), true);
  } catch {
    return !report(form, `${name}: ${document.getElementById("toast").dataset.offline}`, true);
  }
}

function sendAll(form, pages, whenStored = () => {}) {
  const bar = form.querySelector("progress");
  live().setAttribute("aria-busy", "true");
  form.text.readOnly = true;
  inTurn(async () => {
    form.querySelector("[role=status]").replaceChildren();
    const progress = report(form, form.dataset.reading);
    Object.assign(bar, { hidden: false, max: pages.length });
    for (const [done, page] of pages.entries()) {
      if (pages.length > 1) [bar.value, progress.textContent] = [done, `${form.dataset.reading} ${done + 1}/${pages.length}`];
      else bar.removeAttribute("value");
      if (await sendPage(form, page)) whenStored();
    }
    await redraw();
    progress.remove();
  }).then(() => {
    [bar.hidden, form.text.readOnly] = [true, false];
    live().removeAttribute("aria-busy");
  });
}

function sendText(form, html = "") {
  const text = form.text.value;
  const earlier = unanswered.get(form);
  const size = Math.max(new Blob([text]).size, new Blob([html]).size);
  const page = earlier?.text === text ? earlier : { name: form.dataset.pasted, size, key: newKey(), text, html };
  unanswered.set(form, page);
  sendAll(form, [page], () => {
    unanswered.delete(form);
    form.text.value = "";
    keepDraft(form);
  });
}

function sendFiles(form, files) {
  if (files.length > form.dataset.mostPages) {
    form.querySelector("[role=status]").replaceChildren();
    return report(form, form.dataset.tooMany, true);
  }
  // "Page 2" comes before "Page 10".
  const inOrder = [...files].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  sendAll(form, inOrder.map((file) => ({ name: file.name, size: file.size, key: newKey(), file })));
}

function on(type, handle) {
  document.addEventListener(type, (event) => {
    const form = event.target.closest?.("[data-paste]");
    if (form) handle(form, event);
  });
}

// Into an empty box, a paste is read at once. After something typed, such as "De: Ana", it waits for the button.
on("paste", (form, event) => {
  const [text, html] = ["text/plain", "text/html"].map((type) => event.clipboardData.getData(type));
  if (form.text.readOnly || form.text.value.trim() || !text.trim()) return;
  event.preventDefault();
  form.text.value = text;
  keepDraft(form);
  sendText(form, html);
});

on("submit", (form, event) => {
  event.preventDefault();
  if (!form.text.readOnly) sendText(form);
});

on("input", (form, { target }) => target === form.text && keepDraft(form));

on("change", (form, { target }) => {
  if (!target.files?.length) return;
  sendFiles(form, target.files);
  target.value = "";
});

on("dragover", (form, event) => event.dataTransfer.types.includes("Files") && event.preventDefault());

on("drop", (form, event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  sendFiles(form, event.dataTransfer.files);
});

for (const form of document.querySelectorAll("[data-paste]")) form.text.value ||= localStorage.getItem(draftName(form)) ?? "";
