// Tells the styles how much of the window lies above the board, so that on a phone it can fill the rest.

// A heading of a rules page can have the same id.
const board = document.querySelector("div#board");

function measure() {
  const above = document.getElementById("board").getBoundingClientRect().top + scrollY;
  document.documentElement.style.setProperty("--above-board", `${above}px`);
}

if (board) {
  const watcher = new ResizeObserver(measure);
  for (const id of ["top", "news"]) watcher.observe(document.getElementById(id));
  document.addEventListener("table:updated", measure);
  measure();
}
