// Zooming and panning the picture inside a `[data-zoom]` frame: an SVG by its viewBox, and HTML by a transform.

const MOST_ZOOM = 8;
const DRAG_PIXELS = 8;
const NARROW_PIXELS = 600;
const STEP = 1.5;
// A picture in HTML is measured in hundredths of itself.
const ALL_OF_IT = "0 0 100 100";
const PICTURE = "[data-zoom] > svg, [data-zoom] > :first-child";

// By frame id: the whole board and the part in sight, each as [x, y, width, height], and the home
// that it last went to.
const boards = new Map();
const pointers = new Map();
let dragged = false;

const numbers = (text) => text.trim().split(/[ ,]+/).map(Number);
const pictureOf = (frame) => frame.querySelector(":scope > svg") ?? frame.firstElementChild;
const isSvg = (picture) => picture.matches("svg");
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

// From the screen's pixels to the picture's own units.
function toPicture(frame) {
  const picture = pictureOf(frame);
  if (isSvg(picture)) return picture.getScreenCTM().inverse();
  const { x, y, width, height } = picture.getBoundingClientRect();
  return new DOMMatrix([width / 100, 0, 0, height / 100, x, y]).inverse();
}

function look(frame, [x, y, width, height]) {
  const board = boards.get(frame.id);
  const [left, top, fullWidth, fullHeight] = board.whole;
  [width, height] = [Math.min(width, fullWidth), Math.min(height, fullHeight)];
  board.part = [clamp(x, left, left + fullWidth - width), clamp(y, top, top + fullHeight - height), width, height];
  const picture = pictureOf(frame);
  if (isSvg(picture)) picture.setAttribute("viewBox", board.part.join(" "));
  else picture.style.transform = width < 100 ? `scale(${100 / width}) translate(${-board.part[0]}%, ${-board.part[1]}%)` : "";
  frame.classList.toggle("zoomed", width < fullWidth || height < fullHeight);
}

function zoom(frame, factor, screenX, screenY) {
  const { whole, part } = boards.get(frame.id);
  const [x, y, width, height] = part;
  factor = Math.min(factor, (width * MOST_ZOOM) / whole[2]);
  const point = new DOMPoint(screenX, screenY).matrixTransform(toPicture(frame));
  look(frame, [point.x - (point.x - x) / factor, point.y - (point.y - y) / factor, width / factor, height / factor]);
}

function pan(frame, pixelsX, pixelsY) {
  const [x, y, width, height] = boards.get(frame.id).part;
  const { a: across, d: down } = toPicture(frame);
  look(frame, [x - pixelsX * across, y - pixelsY * down, width, height]);
}

// Runs on a fetched page before it is morphed in, so that the board never jumps.
function restore(page) {
  for (const frame of page.querySelectorAll("[data-zoom]")) {
    frame.dataset.whole ??= pictureOf(frame).getAttribute("viewBox") ?? ALL_OF_IT;
    const whole = numbers(frame.dataset.whole);
    const home = (innerWidth < NARROW_PIXELS && frame.dataset.narrowZoom) || frame.dataset.zoom;
    const known = boards.get(frame.id);
    if (String(known?.whole) !== String(whole) || known.home !== home) {
      boards.set(frame.id, { whole, home, part: home ? numbers(home) : whole });
    }
    look(frame, boards.get(frame.id).part);
  }
}

document.addEventListener("pointerdown", (event) => {
  if (event.isPrimary) pointers.clear();
  dragged = pointers.size > 0;
  const frame = event.target.closest(PICTURE)?.parentElement;
  if (frame) pointers.set(event.pointerId, { frame, x: event.clientX, y: event.clientY });
});

document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  const pointer = pointers.get(pointerId);
  if (!pointer || (!dragged && Math.hypot(clientX - pointer.x, clientY - pointer.y) < DRAG_PIXELS)) return;
  dragged = true;
  const other = [...pointers.values()].find((candidate) => candidate !== pointer);
  if (other) {
    const spread = Math.hypot(clientX - other.x, clientY - other.y) / Math.hypot(pointer.x - other.x, pointer.y - other.y);
    if (spread > 0 && Number.isFinite(spread)) zoom(pointer.frame, spread, other.x, other.y);
  } else {
    pan(pointer.frame, clientX - pointer.x, clientY - pointer.y);
  }
  Object.assign(pointer, { x: clientX, y: clientY });
});

for (const lifted of ["pointerup", "pointercancel"]) {
  document.addEventListener(lifted, (event) => pointers.delete(event.pointerId));
}

document.addEventListener("dragstart", (event) => pointers.size && event.preventDefault());

document.addEventListener(
  "click",
  (event) => {
    const frame = event.target.closest("[data-zoom]");
    const action = event.target.closest("[data-zoom-to]")?.dataset.zoomTo;
    if (action === "fit") {
      look(frame, boards.get(frame.id).whole);
    } else if (action) {
      const { x, y, width, height } = frame.getBoundingClientRect();
      zoom(frame, action === "in" ? STEP : 1 / STEP, x + width / 2, y + height / 2);
    } else if (frame && dragged && event.detail) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  true,
);

// A plain wheel scrolls the page until the board has been zoomed. A touchpad's pinch comes with Ctrl.
document.addEventListener(
  "wheel",
  (event) => {
    const frame = event.target.closest("[data-zoom]");
    if (!frame || !(event.ctrlKey || frame.matches(".zoomed"))) return;
    event.preventDefault();
    zoom(frame, Math.exp(-clamp(event.deltaY, -40, 40) / 200), event.clientX, event.clientY);
  },
  { passive: false },
);

// The keyboard can reach a piece that is out of sight.
document.addEventListener("focusin", ({ target }) => {
  const frame = target.closest(PICTURE)?.parentElement;
  if (!frame || !target.matches(":focus-visible")) return;
  const [piece, sight] = [target.getBoundingClientRect(), frame.getBoundingClientRect()];
  const shift = (near, far) => Math.max(0, sight[near] - piece[near]) + Math.min(0, sight[far] - piece[far]);
  pan(frame, shift("left", "right"), shift("top", "bottom"));
});

document.addEventListener("table:fetched", (event) => restore(event.detail));
document.addEventListener("table:updated", ({ detail }) => detail.isInstant && restore(document));
restore(document);
