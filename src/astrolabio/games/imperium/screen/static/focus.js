import { followTheTurn } from "/static/site/js/focus.js";

followTheTurn({
  board: "#imperium, #lesson",
  steps: [
    "#sheet [data-closes]",
    ".leaders .touch",
    "#confirm",
    ".question button",
    ".space.lit",
    ".held.lit",
    ".market .lit",
    ".deploy",
    ".held.open",
    "#reveal, #pass, .actions .primary",
    "#end-turn[data-move]",
    "#hand",
  ],
  // A card or a space that leads nowhere keeps the focus, so that the next one is a key away.
  leadsOn: (control, next) =>
    control.matches(".picked") ? next.matches(".lit, #confirm") : control.matches(".held, .scheme, .space, .market .touch, .buy, [href*='sheet=']"),
});
