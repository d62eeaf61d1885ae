// Takes the keyboard to the next step of a turn, and never leaves it on something that has gone.

const NEXT_STEP = [
  ".leaders .touch",
  ".question button",
  ".deal-on-offer",
  ".space.lit",
  ".held.lit",
  ".market .buy",
  ".deploy",
  ".held.open",
  "#reveal, #end-turn, .actions .primary",
  "#hand",
];
let byKeyboard = false;
let before;

addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);
document.addEventListener("table:fetched", () => {
  const control = document.activeElement;
  before = control.closest("#imperium, #lesson") && { control, move: control.dataset.move };
});

document.addEventListener("table:updated", ({ detail }) => {
  if (!byKeyboard || !before) return;
  const { control, move } = before;
  const sheet = detail.cause === "own" && document.querySelector("#imperium .sheet a");
  if (sheet && control.matches("[href*='sheet=']")) return sheet.focus();
  const acted = detail.cause === "own" && (control.matches(".held, .space") || move !== control.dataset.move);
  if (control === document.activeElement && !acted && !control.matches("#hand")) return;
  const next = NEXT_STEP.map((selector) => document.querySelector(selector)).find(Boolean);
  // A card or a space that leads nowhere keeps the focus, so that the next one is a key away.
  if (control === document.activeElement && control.matches(".picked") && !next.matches(".lit, .deal-on-offer")) return;
  next.focus();
});
