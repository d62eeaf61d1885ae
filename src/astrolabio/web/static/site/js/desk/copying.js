// Copying from the desk, and ticking what has been copied.

import { copyFrom } from "../clipboard.js";
import { inTurn, post, toast } from "../server.js";
import { live, redraw } from "./redrawing.js";

// The page is not fetched again after each tick, so that twenty can be copied one after another.
function showTick(button) {
  button.classList.add("copied");
  const card = button.closest(".dispatch");
  card.classList.toggle("sent", !card.querySelector(".tick:not(.copied)"));
  const due = document.querySelectorAll("#dispatches > :not(.sent)").length;
  Object.assign(document.querySelector("[data-due]"), { textContent: due, hidden: !due });
  document.getElementById("all-sent").hidden = due > 0;
}

function tick(button) {
  const { keys, part } = button.dataset;
  inTurn(async () => {
    const response = await post(live().dataset.tick, { keys, part });
    if (response.ok) return button.isConnected && button.dataset.keys === keys ? showTick(button) : redraw();
    toast(await response.text());
    redraw();
  });
}

document.addEventListener("click", async ({ target }) => {
  const opener = target.closest("[data-unfolds]");
  if (opener) document.querySelector(opener.hash).open = true;

  const button = target.closest("[data-desk-copy]");
  if (!button) return;
  const field = button.nextElementSibling;
  const isCopied = await copyFrom(field, () => (field.hidden = false));
  field.hidden = isCopied;
  toast(isCopied ? button.closest("[data-copied]").dataset.copied : live().dataset.byHand);
  if (button.dataset.keys) tick(button);
});
