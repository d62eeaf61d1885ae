import { followTheTurn } from "/static/site/js/focus.js";

followTheTurn({
  board: "#imperium, #lesson",
  steps: [
    "#imperium .sheet a",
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
  ],
  // A card or a space that leads nowhere keeps the focus, so that the next one is a key away.
  leadsOn: (control, next) =>
    control.matches(".picked") ? next.matches(".lit, .deal-on-offer") : control.matches(".held, .space, [href*='sheet=']"),
});
