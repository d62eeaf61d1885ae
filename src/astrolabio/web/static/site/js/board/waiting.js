// A move that could not be sent waits here, also through a reload, and the page says so.

import { live } from "../live.js";

const RETRY_MS = 3000;
// By person, so that whoever uses this browser next does not send it.
const shelf = live() && `waiting:${live().dataset.person}:${live().dataset.table}`;
const banner = document.getElementById("waiting");
// `state` is "offline" while the move is tried again and again, and "changed" while the player is asked.
let held, state, timer, resend;

export const isHolding = () => Boolean(held);
export const isHeld = (action) => held?.key === action.key;

// A browser may forbid storage. The move then waits for as long as the page is open.
function withStorage(job) {
  try {
    return job(localStorage);
  } catch {}
}

function become(newState) {
  state = newState;
  clearTimeout(timer);
  banner.hidden = !state;
  document.getElementById("waiting-move").textContent = held?.label ? `${held.label}:` : "";
  for (const part of banner.querySelectorAll("[data-while]")) part.hidden = part.dataset.while !== state;
  if (state === "offline") timer = setTimeout(retry, RETRY_MS);
}

function retry() {
  clearTimeout(timer);
  if (state === "offline") resend(held, false);
}

export function hold(action) {
  // It may have been dropped while this try was on its way.
  if (action.wasDropped) return;
  held = action;
  withStorage((storage) => storage.setItem(shelf, JSON.stringify(action)));
  become("offline");
}

export const ask = () => held && become("changed");

export function forget() {
  if (!held) return;
  held = undefined;
  withStorage((storage) => storage.removeItem(shelf));
  become(undefined);
}

// `sender(action, isSure)` tries once. Unless the player is sure, it goes only if the board is the same.
export function resendWith(sender) {
  resend = sender;
  const left = banner && withStorage((storage) => JSON.parse(storage.getItem(shelf)));
  if (!left) return;
  hold(left);
  retry();
}

addEventListener("online", retry);
document.addEventListener("click", ({ target }) => {
  if (held && target.closest("#waiting-send")) resend(held, true);
  if (held && target.closest("#waiting-drop")) {
    held.wasDropped = true;
    forget();
  }
});
