// Playing what happened over the board as it now stands. `widgets/motions.py` says what a motion is.
// The board is true from the start, so nothing is lost when a tap cuts the show short.

const BEAT_MS = 650;
const MOST_MS = 4000;
// Keyframes of the motions that stay in one place.
const IN_PLACE = {
  land: [{ opacity: 0, scale: 2.2, rotate: "-200deg" }, { opacity: 1, scale: 0.9, rotate: "12deg", offset: 0.4 }, { opacity: 1, scale: 1, rotate: "0deg", offset: 0.55 }, {}],
  fall: [{ opacity: 1 }, { opacity: 1, scale: 1.5, filter: "brightness(3)", offset: 0.25 }, { opacity: 0, scale: 0.2, rotate: "160deg" }],
  glow: [{}, { filter: "brightness(1.9) drop-shadow(0 0 6px #f7d68f)", offset: 0.35 }, {}],
};

let animations = [];
let props = [];

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

function centreOf(selector) {
  const box = [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect()).find(({ width }) => width);
  return box && new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
}

// Call it before the board is redrawn, and what it returns afterwards: a path may start at something that goes.
export function prepareMotions(beats) {
  if (!beats.length || isStill()) return liftGhosts();
  // A bot answers at once. What flies over the page may land meanwhile, while the pieces are measured anew.
  const flying = animations.filter((one) => one.effect.target.closest("div.in-motion") && one.effect.getComputedTiming().progress);
  for (const animation of flying) {
    const holder = animation.effect.target.parentElement;
    [animations, props] = [animations.filter((one) => one !== animation), props.filter((one) => one !== holder)];
    animation.onfinish = () => holder.remove();
  }
  stop();
  const selectors = beats.flatMap(({ motions }) => motions.flatMap(({ path = [] }) => path)).filter((place) => typeof place === "string");
  const before = new Map(selectors.map((selector) => [selector, centreOf(selector)]));
  return (wasMissed) => play(beats, wasMissed, before);
}

// A morph would drop the ghosts inside a board's SVG in mid-flight. Returns what puts them back.
function liftGhosts() {
  const lifted = props.filter((prop) => prop.ownerSVGElement).map((ghost) => [ghost, ghost.parentNode]);
  for (const [ghost] of lifted) ghost.remove();
  return () => lifted.forEach(([ghost, stage]) => props.includes(ghost) && stage.append(ghost));
}

// What `wasMissed` is also told in words, and the tap that skips it does nothing else.
export function play(beats, wasMissed, before = new Map()) {
  if (!beats.length || isStill()) return;
  const duration = Math.min(BEAT_MS, MOST_MS / beats.length);
  const timed = beats.flatMap(({ motions }, place) => motions.map((motion) => [motion, { duration, delay: place * duration }]));
  // All is measured before anything moves. A piece's earliest motion starts last, which gives it the last word.
  const starts = timed.map(([motion, timing]) => staged(motion, timing, before));
  animations = starts.reverse().flatMap((start) => start?.() ?? []);
  if (wasMissed) tell(beats, duration);
  const playing = animations;
  Promise.all(playing.map((animation) => animation.finished)).then(() => playing === animations && stop(), () => {});
}

function stop() {
  for (const animation of animations) animation.cancel();
  for (const prop of props) prop.remove();
  [animations, props] = [[], []];
}

// Returns the function that starts the motion, unless what it names is not in sight.
function staged({ kind, piece, ghost, path = [], stage }, timing, before) {
  const svg = stage && document.querySelector(stage);
  if (stage && !svg) return;
  const onScreen = (place) => (Array.isArray(place) ? new DOMPoint(...place).matrixTransform(svg.getScreenCTM()) : centreOf(place) ?? before.get(place));
  const points = path.map(onScreen).filter(Boolean);
  if (points.length < (kind === "travel" ? 2 : Math.min(path.length, 1))) return;
  const elements = ghost ? [haunt(ghost, svg, points.at(-1) ?? centreOf(stage ?? "#board"))] : [...document.querySelectorAll(piece)];
  const frames = elements.map((element) => (kind === "travel" ? steps(element, points, ghost && points.at(-1)) : IN_PLACE[kind]));
  const options = { ...timing, easing: "ease-in-out", fill: ghost && kind !== "fall" ? "none" : "backwards" };
  return () =>
    elements.map((element, place) => {
      // Otherwise a shape would turn and grow around the corner of its picture.
      if (kind !== "travel" && element.ownerSVGElement) Object.assign(element.style, { transformBox: "fill-box", transformOrigin: "center" });
      return element.animate(frames[place].map((frame) => (ghost ? { visibility: "visible", ...frame } : frame)), options);
    });
}

function steps(element, points, rest) {
  const box = element.getBoundingClientRect();
  const toOwnUnits = element.ownerSVGElement ? element.parentNode.getScreenCTM().inverse() : new DOMMatrix().scale(element.offsetWidth / box.width || 1);
  const home = (rest || new DOMPoint(box.x + box.width / 2, box.y + box.height / 2)).matrixTransform(toOwnUnits);
  return points.map((point) => point.matrixTransform(toOwnUnits)).map(({ x, y }) => ({ translate: `${x - home.x}px ${y - home.y}px` }));
}

// Draws a ghost, unseen until it moves, with its centre at a point of the screen.
function haunt(markup, svg, point) {
  const holder = svg ? svg.appendChild(document.createElementNS(svg.namespaceURI, "g")) : document.body.appendChild(document.createElement("div"));
  props.push(holder);
  holder.setAttribute("class", "in-motion");
  holder.setAttribute("aria-hidden", "true");
  holder.innerHTML = svg ? `<g>${markup}</g>` : `<div>${markup}</div>`;
  const { x, y } = svg ? point.matrixTransform(svg.getScreenCTM().inverse()) : point;
  if (svg) holder.setAttribute("transform", `translate(${x} ${y})`);
  else Object.assign(holder.style, { left: `${x}px`, top: `${y}px` });
  return holder.firstElementChild;
}

function tell(beats, duration) {
  const cover = document.body.appendChild(Object.assign(document.createElement("div"), { id: "missed", ariaHidden: "true", onclick: stop }));
  props.push(cover);
  beats.forEach(({ caption }, place) => {
    const line = cover.appendChild(Object.assign(document.createElement("p"), { textContent: caption }));
    line.dataset.skip = document.getElementById("toast").dataset.skip;
    animations.push(line.animate({ visibility: ["visible", "visible"] }, { duration, delay: place * duration }));
  });
}

addEventListener("pointerdown", ({ target }) => target.closest("#missed") || stop(), true);
addEventListener("keydown", stop, true);
