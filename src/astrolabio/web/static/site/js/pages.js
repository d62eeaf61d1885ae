// Sending pages of another forum one at a time, with progress: saved files, or a selection that is pasted.
// The markup is the macro `page_intake` of `forum/intake.html`. A page goes as its `name`, and either
// a `file`, or a `text` with the clipboard's `html` if it had any.

import { postForm } from "./server.js";

const sizeOf = ({ file, text, html }) => file?.size ?? Math.max(text.length, html.length);

// `fields()` gives the other fields to send with each page, and `held()` how many pages there are already.
// `onPage(response, name)` gets each answer, and `onDone()` is called when nothing is left to send.
export function takePages(box, { fields = () => ({}), held = () => 0, onPage = () => {}, onDone = () => {} }) {
  const [picker, typed, progress, status, problems] = ["[type=file]", "textarea", "progress", "[role=status]", ".problems"].map(
    (selector) => box.querySelector(selector),
  );
  const words = box.dataset;
  const waiting = [];
  let sent = 0;

  function complain(text, page) {
    const item = Object.assign(document.createElement("li"), { textContent: `${text} `, className: "notice error" });
    if (page) {
      const again = Object.assign(document.createElement("button"), { type: "button", className: "button small", textContent: words.again });
      again.onclick = () => {
        item.remove();
        take([page], { keepsProblems: true });
      };
      item.append(again);
    }
    problems.append(item);
  }

  async function send(page) {
    if (sizeOf(page) > Number(words.mostBytes)) return complain(words.tooBig.replace("%", () => page.name));
    const response = await postForm(words.pagesTo, { ...fields(), ...page }).catch(() => null);
    if (!response) return complain(`${page.name}: ${words.offline}`, page);
    // Only a page that the site has read and turned down would fare no better a second time.
    if (!response.ok) return complain(await response.text(), response.status === 429 || response.status >= 500 ? page : null);
    await onPage(response, page.name);
    if (typed.value === page.text) typed.value = "";
  }

  async function take(pages, { keepsProblems = false } = {}) {
    const isSending = waiting.length > 0;
    if (!isSending && !keepsProblems) problems.replaceChildren();
    if (held() + waiting.length + pages.length > Number(words.mostPages)) return complain(words.tooMany);
    waiting.push(...pages);
    if (isSending || !pages.length) return;
    box.ariaBusy = "true";
    for (sent = 0; waiting.length; sent++, waiting.shift()) {
      Object.assign(progress, { hidden: false, max: sent + waiting.length, value: sent });
      status.textContent = words.reading.replace("%", sent + 1).replace("%", progress.max);
      await send(waiting[0]).catch(() => complain(`${waiting[0].name}: ${words.offline}`, waiting[0]));
    }
    progress.hidden = true;
    status.textContent = "";
    box.ariaBusy = null;
    onDone();
  }

  function takeFiles(files) {
    const inOrder = [...files].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
    take(inOrder.map((file) => ({ name: file.name, file })));
  }

  picker.addEventListener("change", () => {
    takeFiles(picker.files);
    picker.value = "";
  });
  box.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  box.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    takeFiles(event.dataTransfer.files);
  });

  function takeText(html = "") {
    const text = typed.value;
    if (!text.trim() && !html) typed.focus();
    else if (!waiting.some((page) => page.text === text)) take([{ name: words.pasted, text, html }]);
  }

  // The clipboard's HTML keeps the forum's own markup, which says who wrote what. Its plain text goes
  // into the box as usual, and stays there unless the page is read.
  typed.addEventListener("paste", ({ clipboardData }) => {
    const html = clipboardData.getData("text/html");
    if (!typed.value.trim()) setTimeout(() => takeText(html));
  });
  box.querySelector("[data-read-typed]").addEventListener("click", () => takeText());
}
