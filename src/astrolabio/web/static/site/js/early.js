// On a slow link the page is drawn before its scripts have arrived. A tap in that time would be lost, or
// would send a form without its confirmation. So this small script loads first, holds on to what the player
// does, and does it again once the others are ready.

(() => {
  const NEEDS_SCRIPTS = "button, [data-sheet], [data-move], [data-why-not], [data-confirm], [data-table] a[href^='?']";
  const waiting = new AbortController();
  const whileWaiting = { capture: true, signal: waiting.signal };
  const edits = [];
  // Only the last one counts: whoever taps again has given up on the earlier tap.
  let lastAction;

  function hold(event, action) {
    event.preventDefault();
    event.stopImmediatePropagation();
    lastAction = action;
    document.getElementById("live")?.setAttribute("aria-busy", "true");
  }

  const click = (control) => control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

  function holdClick(event) {
    const control = event.target.closest(NEEDS_SCRIPTS);
    if (control && !(event.ctrlKey || event.metaKey || event.shiftKey)) hold(event, () => click(control));
  }

  function holdEdit(event) {
    event.stopImmediatePropagation();
    edits.push([event.target, event.type]);
  }

  addEventListener("click", holdClick, whileWaiting);
  addEventListener("submit", (event) => hold(event, () => event.target.requestSubmit()), whileWaiting);
  for (const type of ["input", "change"]) addEventListener(type, holdEdit, whileWaiting);

  addEventListener("DOMContentLoaded", () => {
    waiting.abort();
    document.getElementById("live")?.removeAttribute("aria-busy");
    for (const [field, type] of edits) field.dispatchEvent(new Event(type, { bubbles: true }));
    lastAction?.();
  });

  // A piece on a board is not a real button, so the keyboard must be told to press it, early or late.
  addEventListener("keydown", (event) => {
    const control = event.target.closest("[role=button]:not(button)");
    if (!control || event.repeat || event.defaultPrevented || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    click(control);
  });
})();
