// When a pick or a move takes the focused control away, the focus goes on to what the turn needs next.
const NEXT = [
  "#sf-hand button", ".sf-spot.launch", ".sf-spot.slide", ".sf-spot.picked", ".sf-spot.berth",
  "#sf-bar .primary", ".sf-spot.in-flight", ".sf-spot.pickable", "#sf-orders",
];
// These pick something on the board from outside it.
const REMOTE = ".sf-berth, .sf-slide, .sf-shapes a";

let held = null;

document.addEventListener("table:fetched", () => {
  const focused = document.activeElement;
  held = focused.matches(".sf-table :focus-visible") ? { focused, move: focused.dataset.move } : null;
});

document.addEventListener("table:updated", ({ detail }) => {
  if (!held) return;
  const { focused, move } = held;
  const now = document.activeElement;
  const isLost = now !== focused;
  // A morph may turn the button that was pressed into another, or leave a cell with nothing to do.
  const isStale = (now.matches("button") && now.dataset.move !== move) || now.matches("#sf-orders");
  const isDone = detail.cause === "own" && now.matches(`${REMOTE}, .sf-spot[aria-disabled]`);
  if (!isLost && !isStale && !isDone) return;
  NEXT.map((selector) => document.querySelector(selector)).find(Boolean)?.focus();
});
