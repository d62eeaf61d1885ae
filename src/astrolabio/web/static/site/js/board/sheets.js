// Panels that open over the board. Back closes one, as do Escape and a tap outside it.

const OPEN = ".over-board[open], .over-board.by-pick, dialog[open]";
// While a sheet is open, the history has one entry more, for Back to take away.
let hasEntry = false;
let isLeaving = false;
let address = location.href;
let opener;

const topmost = () => [...document.querySelectorAll(OPEN)].at(-1);

function open(sheet, button) {
  for (const other of document.querySelectorAll(".over-board[open]")) other.removeAttribute("open");
  opener = button;
  sheet.setAttribute("open", "");
  sheet.querySelector("[data-closes]").focus({ preventScroll: true });
}

function close(sheet) {
  if (sheet.matches("dialog")) return sheet.close();
  if (sheet.matches(".by-pick")) return sheet.querySelector("[data-closes]").click();
  sheet.removeAttribute("open");
  opener?.focus({ preventScroll: true });
}

function matchHistory() {
  if (isLeaving || hasEntry === Boolean(topmost())) return;
  hasEntry = !hasEntry;
  isLeaving = !hasEntry;
  if (hasEntry) history.pushState(null, "");
  else history.back();
}

addEventListener("popstate", () => {
  // Another entry has the picks of its own moment, which the page no longer shows.
  if (location.search !== new URL(address).search) history.replaceState(null, "", address);
  if (!hasEntry && !isLeaving) return;
  const wasBack = hasEntry;
  hasEntry = isLeaving = false;
  if (wasBack && topmost()) close(topmost());
  else matchHistory();
});

document.addEventListener("table:updated", () => {
  address = location.href;
  matchHistory();
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-opens]");
  if (button) return open(document.getElementById(button.dataset.opens), button);
  const sheet = target.closest(".over-board[open]");
  // A pick or a move is about the board, so it is brought back into sight.
  if (sheet && target.closest("[data-closes], [data-move], a[href^='?']") && !target.closest("[data-stays]")) close(sheet);
});

// A tap on the dimmed page only closes the sheet. A click with no `detail` comes from the keyboard.
addEventListener("click", (event) => {
  const sheet = topmost();
  if (!event.detail || !sheet?.matches(".over-board") || event.target.closest(".over-board, .shield")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  close(sheet);
}, true);

addEventListener("keydown", ({ key }) => key === "Escape" && topmost()?.matches(".over-board") && close(topmost()));

if (document.querySelector("[data-table]")) {
  new MutationObserver((changes) => changes.some(({ target }) => target.matches("dialog, .over-board")) && matchHistory())
    .observe(document.body, { subtree: true, attributeFilter: ["open"] });
  matchHistory();
}
