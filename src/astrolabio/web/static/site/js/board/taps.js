// A tap counts only for what was drawn when the finger set off. Otherwise the second half of a double tap,
// or a tap made just as the page changes, would play whatever has slid underneath. So those places are
// covered for a moment by a shield: an invisible box that takes the tap.

import { toast } from "../server.js";

const PLAYS = "[data-move], :is([data-move-form], [data-action], form[method=post]) button:not([type=button])";
const FINGER_PIXELS = 32;
// For this long after a tap, the finger may still be over the same place.
const HOVERING_MS = 2500;
// A form that leaves the page is covered until it does. Some never do, such as a download.
const LEAVING_MS = 3000;

let lastTap;
let pressed;

// How long somebody takes to notice that the page has changed.
const reactionMs = () => parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--reaction"));

function meaningOf(control) {
  const hidden = [...(control?.form?.querySelectorAll("[type=hidden]:not([name=csrfmiddlewaretoken])") ?? [])];
  const sent = [control?.form?.dataset.action, control?.value, ...hidden.map((field) => field.value)];
  return control?.dataset.move ?? sent.join(" ");
}

function drawnControls() {
  const controls = [...document.querySelectorAll(PLAYS)];
  const drawn = controls.map((control) => ({ box: control.getBoundingClientRect(), meaning: meaningOf(control) }));
  return drawn.filter(({ box }) => box.width && box.bottom > 0 && box.top < innerHeight);
}

// Returns a function that takes the shield away.
function shield({ x, y, width, height }, explanation) {
  const box = document.body.appendChild(document.createElement("div"));
  box.className = "shield";
  const [wide, tall] = [Math.max(width, FINGER_PIXELS), Math.max(height, FINGER_PIXELS)];
  const place = { left: x - (wide - width) / 2, top: y - (tall - height) / 2, width: wide, height: tall };
  for (const [side, pixels] of Object.entries(place)) box.style[side] = `${pixels}px`;
  box.onmousedown = (event) => event.preventDefault();
  if (explanation) box.onclick = () => toast(explanation);
  return (milliseconds = reactionMs()) => setTimeout(() => box.remove(), milliseconds);
}

// Covers the control that is being tapped now. Returns a function to call once its result is drawn.
export function shieldTheTap() {
  const tap = lastTap;
  if (!tap?.isNow) return () => {};
  tap.isNow = false;
  const lift = shield(tap.box);
  return (milliseconds) => {
    tap.answered = performance.now();
    lift(milliseconds);
  };
}

// Call it before the page is redrawn, and what it returns afterwards.
export function watchForSlides() {
  const before = drawnControls();
  return () => {
    const hovering = performance.now() - lastTap?.answered < HOVERING_MS ? [lastTap] : [];
    for (const { box, meaning } of drawnControls()) {
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const wasThere = (old) => old.box.left <= x && x <= old.box.right && old.box.top <= y && y <= old.box.bottom;
      const [drawn, tapped] = [before.filter(wasThere), hovering.filter(wasThere)];
      if ((drawn.length || tapped.length) && !drawn.some((old) => old.meaning === meaning)) {
        shield(box, document.getElementById("toast").dataset.changed)();
      }
    }
  };
}

addEventListener("pointerdown", ({ target }) => (pressed = meaningOf(target.closest(PLAYS))), true);

addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("[data-move], a, button, label, input");
    // A click with no `detail` comes from the keyboard.
    if (!control || !event.detail) return;
    if (control.matches(PLAYS) && meaningOf(control) !== pressed) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return toast(document.getElementById("toast").dataset.changed);
    }
    const tap = (lastTap = { box: control.getBoundingClientRect(), isNow: true });
    setTimeout(() => (tap.isNow = false));
  },
  true,
);

addEventListener("submit", (event) => event.defaultPrevented || shieldTheTap()(LEAVING_MS));

// A key that is held down would press one control after another, as the focus moves on.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.target.matches(PLAYS) && event.preventDefault());
