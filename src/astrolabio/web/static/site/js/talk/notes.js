// Saving what is typed in a field marked `data-note`. Until the site has it, this browser keeps a copy, so
// that neither a lost signal nor a reload loses it. A field that is also `data-local` stays in the browser.

import { live } from "../live.js";
import { inTurn, post, toast } from "../server.js";

const PAUSE_MS = 600;
const RETRY_MS = 10_000;
// By person, so that whoever uses this browser next is not shown them.
const shelf = live() && `notes:${live().dataset.person}:${live().dataset.table}`;
const unsaved = new Map();
// What was drawn ahead is older than these, until the site draws the board again.
const savedSinceDrawn = new Map();
const restored = new WeakSet();
let timer;

// A browser may forbid storage, or have no room left. The notes then last as long as the page.
function stored() {
  try {
    return JSON.parse(localStorage.getItem(shelf)) ?? {};
  } catch {
    return {};
  }
}

// Another tab may have put its own notes on the same shelf, so only this key is touched.
function keep(key, note) {
  if (note) unsaved.set(key, note);
  else unsaved.delete(key);
  const notes = JSON.stringify({ ...stored(), [key]: note });
  try {
    if (notes === "{}") localStorage.removeItem(shelf);
    else localStorage.setItem(shelf, notes);
  } catch {}
}

function saveIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(save, milliseconds);
}

function save() {
  clearTimeout(timer);
  for (const [key, { isLocal }] of unsaved) if (!isLocal) inTurn(() => send(key));
}

// The text is taken when its turn comes, since a post may have been sent meanwhile.
async function send(key) {
  const note = unsaved.get(key);
  if (!note) return;
  const response = await post(`${live().dataset.table}note/`, { key, text: note.text }).catch(() => null);
  if (!response || response.status === 429 || response.status >= 500) return saveIn(RETRY_MS);
  // One that the site refuses stays here, and is offered again when it next changes.
  if (unsaved.get(key) === note) keep(key, response.ok ? undefined : { ...note, isLocal: true });
  if (response.ok) savedSinceDrawn.set(key, note);
  else toast(await response.text());
}

// A field that has just been drawn holds what the site had, which is older.
function restore() {
  for (const field of document.querySelectorAll("[data-note]")) {
    const key = field.dataset.note;
    const note = unsaved.get(key) ?? (field.closest("#board") && savedSinceDrawn.get(key));
    if (!note || (restored.has(field) && field === document.activeElement)) continue;
    restored.add(field);
    if (field.type === "checkbox") field.checked = note.text !== "";
    else if (field.type === "radio") field.checked = field.value === note.text;
    else if (field.value !== note.text) field.value = note.text;
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.note) return;
  const text = target.type === "checkbox" && !target.checked ? "" : target.value;
  const isLocal = "local" in target.dataset;
  restored.add(target);
  keep(target.dataset.note, isLocal && !text ? undefined : { text, isLocal });
  saveIn(target.matches("textarea, [type=text]") ? PAUSE_MS : 0);
});
// Captured, so that a draft is saved before the post or the pick that follows it.
for (const moment of ["focusout", "submit", "visibilitychange"]) document.addEventListener(moment, save, true);
addEventListener("online", save);
document.addEventListener("table:updated", ({ detail }) => {
  if (!detail.isInstant) savedSinceDrawn.clear();
  restore();
});

if (shelf) {
  for (const [key, note] of Object.entries(stored())) unsaved.set(key, note);
  restore();
  save();
}
