// The box in which posts are written, and the button that copies an invitation.

import { inTurn, post, toast } from "./server.js";

const textBox = () => document.querySelector(".composer textarea");

function insert(before, after = "") {
  const box = textBox();
  const { selectionStart: start, selectionEnd: end } = box;
  box.setRangeText(before + box.value.slice(start, end) + after, start, end);
  box.setSelectionRange(start + before.length, end + before.length);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// Each quote goes after what is written, and the page stays put, so that several can be gathered.
function quote(button) {
  const selection = getSelection();
  const selected = button.closest(".post").contains(selection.anchorNode) && selection.toString().trim();
  const ownLines = button.dataset.quote.split("\n").filter((line) => !line.startsWith(">"));
  const lines = [button.dataset.cite, ...(selected || ownLines.join("\n").trim()).split("\n")];
  const box = textBox();
  box.setSelectionRange(box.value.length, box.value.length);
  const gap = box.value.trim() && !box.value.endsWith("\n\n") ? "\n\n" : "";
  insert(`${gap}${lines.map((line) => `> ${line}`).join("\n")}\n\n`);
  box.focus({ preventScroll: true });
  toast(box.form.dataset.quoted);
}

function preview(button) {
  inTurn(async () => {
    const response = await post(button.dataset.previewAt, { text: textBox().value });
    if (!response.ok) return toast(await response.text());
    const box = button.form.querySelector(".preview");
    box.innerHTML = await response.text();
    box.hidden = false;
  });
}

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // The clipboard API exists only over HTTPS and on localhost.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  toast(button.dataset.copied);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.wrap) {
    insert(button.dataset.wrap, button.dataset.wrap);
    textBox().focus();
  }
  if (button?.dataset.cite) quote(button);
  if (button?.dataset.previewAt) preview(button);
  if (button?.dataset.copy) copy(button);
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-mention]") || !target.value) return;
  insert(`@${target.value} `);
  target.value = "";
  textBox().focus();
});

document.addEventListener("keydown", (event) => {
  const sends = event.key === "Enter" && (event.ctrlKey || event.metaKey);
  if (sends && event.target === textBox()) event.target.form.requestSubmit();
});

document.addEventListener("reset", ({ target }) => {
  if (!target.matches(".composer")) return;
  textBox().defaultValue = "";
  target.querySelector(".preview").hidden = true;
});
