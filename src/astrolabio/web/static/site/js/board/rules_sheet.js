// At a table, a link marked `data-sheet` opens its page of the rules over the board.

import { inTurn } from "../server.js";

const sheet = document.getElementById("rules-sheet");

async function open(url) {
  const response = await fetch(url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const content = page.querySelector("[data-sheet-content]");
  if (!content) throw new TypeError(response.statusText);
  const body = document.getElementById("rules-sheet-body");
  body.replaceChildren(content);
  document.getElementById("rules-sheet-source").href = url;
  // Its own links are relative to the page that it came from.
  for (const link of content.querySelectorAll("a[href]")) link.setAttribute("href", new URL(link.getAttribute("href"), url));
  if (!sheet.open) sheet.showModal();
  body.scrollTop = 0;
  if (url.hash) content.querySelector(`#${CSS.escape(url.hash.slice(1))}`)?.scrollIntoView();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-sheet], [data-sheet-content] a[href*='/rules/']");
  if (!sheet || !link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  inTurn(() => open(new URL(link.href)));
});
