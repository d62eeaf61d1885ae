// Saving what is typed in a field marked `data-note`.

import { live } from "./live.js";
import { inTurn, post, toast } from "./server.js";

const PAUSE_MS = 600;
const unsaved = new Map();
let timer;

function save() {
  clearTimeout(timer);
  for (const [key, text] of unsaved) {
    inTurn(async () => {
      const response = await post(`${live().dataset.table}note/`, { key, text });
      if (!response.ok) toast(await response.text());
    });
  }
  unsaved.clear();
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.note) return;
  unsaved.set(target.dataset.note, target.type === "checkbox" && !target.checked ? "" : target.value);
  clearTimeout(timer);
  timer = setTimeout(save, target.matches("textarea, [type=text]") ? PAUSE_MS : 0);
});
// Captured, so that a draft is saved before the post or the pick that follows it.
for (const moment of ["focusout", "submit", "visibilitychange"]) document.addEventListener(moment, save, true);
