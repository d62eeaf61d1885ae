// Copying a document, and saving a text or a picture as a file.

import { copyFrom } from "./clipboard.js";
import { toast } from "./server.js";

const PIXELS_PER_POINT = 2;
// Forums turn down pictures that are much larger.
const LONGEST_SIDE = 2400;

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function textOf(control) {
  const card = control.closest(".copy-card");
  const format = document.querySelector("[name=format]:checked")?.value;
  return card.querySelector(`textarea[data-format="${format}"]`) ?? card.querySelector("textarea");
}

async function copy(button) {
  const field = textOf(button);
  const isCopied = await copyFrom(field, () => (field.closest("details").open = true));
  toast(isCopied ? button.dataset.done : button.dataset.byHand);
}

// Few forums take an SVG, and the browser has the fonts that its names need.
async function saveAsPng(link) {
  const image = Object.assign(new Image(), { src: link.href });
  await image.decode();
  const scale = Math.min(PIXELS_PER_POINT, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => save(blob, link.dataset.asPng));
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-copy-text], [data-save-text], [data-as-png]");
  if (!control) return;
  event.preventDefault();
  if (control.dataset.asPng) saveAsPng(control).catch(() => toast(document.getElementById("toast").dataset.offline));
  else if (control.dataset.saveText) save(new Blob([textOf(control).value], { type: "text/plain" }), control.dataset.saveText);
  else copy(control);
});

document.addEventListener("change", ({ target }) => {
  if (target.name === "format") localStorage.setItem("forum-format", target.value);
});

for (const choice of document.querySelectorAll("[name=format]")) {
  if (choice.value === localStorage.getItem("forum-format")) choice.checked = true;
}
