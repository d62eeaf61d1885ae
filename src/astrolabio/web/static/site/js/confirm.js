// What stands between a click and its action, on every page.

import { toast } from "./server.js";

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-why-not], [data-move], button:not([type=button]), [data-confirm]");
  if (!control) return;
  // The second click of a double click would play again, perhaps on something that has just appeared.
  if (event.detail > 1 && !control.dataset.whyNot) return stop(event);
  if (control.dataset.whyNot) {
    toast(control.dataset.whyNot);
    stop(event);
  } else if (control.dataset.confirm && !control.matches("form") && !confirm(control.dataset.confirm)) {
    stop(event);
  }
});

document.addEventListener("submit", (event) => {
  // An option of a list can ask for itself, where only that choice would be a waste.
  const warned = event.target.querySelector("option:checked[data-warning]");
  const question = warned?.dataset.warning ?? event.target.dataset.confirm;
  if (question && !confirm(question)) stop(event);
});
