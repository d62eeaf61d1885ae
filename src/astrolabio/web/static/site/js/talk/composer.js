// The box in which posts are written, and the button that copies an invitation.

import { inTurn, post, toast } from "../server.js";

const textBox = () => document.querySelector(".composer textarea");

// The post that is on its way, as it stood when it was sent.
let sending = null;

function replace(box, text, start, end) {
  box.setRangeText(text, start, end, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// Markdown's signs do not work beside a space or across paragraphs, so each selected line gets its own pair.
function wrap(sign) {
  const box = textBox();
  const { selectionStart: start, selectionEnd: end } = box;
  const selected = box.value.slice(start, end);
  replace(box, selected.trim() ? selected.replace(/\S(?:.*\S)?/g, `${sign}$&${sign}`) : selected + sign + sign, start, end);
  if (!selected.trim()) box.setSelectionRange(end + sign.length, end + sign.length);
  box.focus();
}

// Joined to the word before it, a mention would be read as a mail address.
function mention(name) {
  const box = textBox();
  const { selectionStart: start, selectionEnd: end } = box;
  const gap = /[\p{L}\p{N}\p{M}]$/u.test(box.value.slice(0, start)) ? " " : "";
  replace(box, `${gap}@${name} `, start, end);
  box.focus();
}

function addParagraph(text) {
  const box = textBox();
  const gap = box.value.trim() && !box.value.endsWith("\n\n") ? "\n\n" : "";
  replace(box, gap + text, box.value.length, box.value.length);
  box.focus({ preventScroll: true });
}

// Each quote goes after what is written, and the page stays put, so that several can be gathered.
function quote(button) {
  const selection = getSelection();
  const selected = button.closest(".post").contains(selection.anchorNode) && selection.toString().trim();
  const ownLines = button.dataset.quote.split("\n").filter((line) => !line.startsWith(">"));
  const lines = [button.dataset.cite, ...(selected || ownLines.join("\n").trim()).split(/\r\n|[\r\n\u2028\u2029]/)];
  addParagraph(`${lines.map((line) => `> ${line}`).join("\n")}\n\n`);
  toast(textBox().form.dataset.quoted);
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
  if (button?.dataset.wrap) wrap(button.dataset.wrap);
  if (button?.dataset.addLine) addParagraph(button.dataset.addLine);
  if (button?.dataset.cite) quote(button);
  if (button?.dataset.previewAt) preview(button);
  if (button?.dataset.copy) copy(button);
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-mention]") || !target.value) return;
  mention(target.value);
  target.value = "";
});

document.addEventListener("keydown", (event) => {
  const sends = event.key === "Enter" && (event.ctrlKey || event.metaKey);
  if (sends && event.target === textBox() && !event.target.form.matches(".closed")) event.target.form.requestSubmit();
});

// Sent again before its answer, with more words typed meanwhile, the post would appear twice.
document.addEventListener(
  "submit",
  (event) => {
    if (!event.target.matches(".composer")) return;
    if (sending === null) {
      sending = event.target.elements.text.value;
      setTimeout(() => inTurn(() => (sending = null)));
    } else {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  true,
);

// The form is reset once its post is accepted. Only that post goes: what has been typed since stays.
document.addEventListener("reset", (event) => {
  const form = event.target;
  if (!form.matches(".composer")) return;
  event.preventDefault();
  const box = form.elements.text;
  const { selectionStart: start, selectionEnd: end } = box;
  const sent = sending ?? box.value;
  const place = box.value.indexOf(sent);
  const gone = place < 0 ? 0 : sent.length;
  replace(box, "", Math.max(0, place), Math.max(0, place) + gone);
  box.setSelectionRange(Math.max(0, start - gone), Math.max(0, end - gone));
  if (!box.value) for (const reader of form.querySelectorAll("[name=to]")) reader.checked = false;
  form.querySelector(".preview").hidden = true;
});
