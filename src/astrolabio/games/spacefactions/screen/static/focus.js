import { followTheTurn } from "/static/site/js/focus.js";

followTheTurn({
  board: ".sf-table",
  steps: [
    "#sf-hand button", ".sf-spot.launch", ".sf-spot.slide", ".sf-spot.picked", ".sf-spot.berth",
    "#sf-bar .primary", ".sf-spot.in-flight", ".sf-spot.pickable", "#sf-orders",
  ],
  // These pick something on the board from outside it, or have nothing left to do.
  leadsOn: (control) => control.matches(".sf-berth, .sf-slide, .sf-shapes a, .sf-spot[aria-disabled]"),
});
