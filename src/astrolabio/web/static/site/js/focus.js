// Where the keyboard goes when a morph takes away what it was on.

export function placesAround(element) {
  const place = element.closest("#live [id], #live");
  return place ? [place.id, ...placesAround(place.parentElement)] : [];
}

// On any page, it goes on from where it stood, and not from the top.
export function keepFocusNear(ids) {
  if (document.activeElement !== document.body && !document.activeElement.disabled) return;
  for (const place of ids.map((id) => document.getElementById(id)).filter(Boolean)) {
    if (place.tabIndex < 0) place.tabIndex = -1;
    place.focus({ preventScroll: true });
    if (document.activeElement === place && !place.disabled) return;
  }
}

// Inside `board`, it goes to the first of `steps` that is there: selectors of what a turn can need next, the
// last of which is where to wait. `leadsOn(control, next)` says whether a control that stays has done its job.
export function followTheTurn({ board, steps, leadsOn }) {
  let byKeyboard = false;
  let held;
  addEventListener("keydown", () => (byKeyboard = true), true);
  addEventListener("pointerdown", () => (byKeyboard = false), true);

  document.addEventListener("table:fetched", () => {
    const control = document.activeElement;
    held = byKeyboard && control.closest(board) && { control, move: control.dataset.move };
  });

  document.addEventListener("table:updated", ({ detail }) => {
    const next = held && steps.map((selector) => document.querySelector(selector)).find(Boolean);
    if (!next) return;
    const { control, move } = held;
    const isLost = control !== document.activeElement;
    // A morph may turn the button that was pressed into another.
    const isStale = (control.matches("button") && control.dataset.move !== move) || control.matches(steps.at(-1));
    if (isLost || isStale || (detail.cause === "own" && leadsOn(control, next))) next.focus();
  });
}
