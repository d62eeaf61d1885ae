// Showing a pick with no request, from what the server drew ahead. `widgets/ahead.py` is the other half.

const KEPT = "*";
let drawn = {};

// Takes what came with a board, which the other functions work from. Returns what is to be seen moving.
export function readDrawnAhead(page, keepsTheBoard = false) {
  const { instant = [], parts = {}, beats = [] } = JSON.parse(page.getElementById("for-the-script")?.textContent ?? "{}");
  const held = heldDrawings();
  for (const drawing of Object.values(parts).flat()) drawing[1] ??= held.get(drawing[2]);
  if (!keepsTheBoard) drawn = { instant, parts };
  return beats;
}

// By the digest of their facts. The server leaves these out.
export function heldDrawings() {
  const drawings = Object.values(drawn.parts ?? {}).flat();
  return new Map(drawings.map(([, html, digest]) => [digest, html]));
}

const valueOf = (picks, name) => picks.getAll(name).join(",");
const fitting = (cases, picks) => cases.find(([when]) => Object.entries(when).every(([name, value]) => valueOf(picks, name) === value));

// A link's address, with the present value of each pick that it keeps.
export function resolved(address) {
  const [url, now] = [new URL(address, location.href), new URLSearchParams(location.search)];
  const valuesOf = (name, value) => (value === KEPT && drawn.instant.includes(name) ? now.getAll(name) : [value]);
  url.search = new URLSearchParams([...url.searchParams].flatMap(([name, value]) => valuesOf(name, value).map((one) => [name, one])));
  return url;
}

export function isDrawnAhead(from, to) {
  const [before, after] = [from.searchParams, to.searchParams];
  const changed = [...before.keys(), ...after.keys()].filter((name) => valueOf(before, name) !== valueOf(after, name));
  const isInstant = drawn.instant.length && changed.every((name) => drawn.instant.includes(name));
  return Boolean(isInstant) && Object.values(drawn.parts).every((cases) => fitting(cases, after));
}

// Turns a page that shows the picks of one address into the one for another.
export function showParts(page, from, to) {
  for (const [id, cases] of Object.entries(drawn.parts)) {
    const [[, before] = [], [, after]] = [from, to].map((url) => fitting(cases, url.searchParams));
    if (before !== after) redraw(page.getElementById(id), after);
  }
}

export function showLights(page, url) {
  for (const element of page.querySelectorAll("[data-lights]")) {
    const cases = JSON.parse(element.dataset.lights);
    const [, lit = {}] = fitting(cases, url.searchParams) ?? [];
    for (const name of new Set(cases.flatMap(([, attributes]) => Object.keys(attributes)))) {
      if (!(name in lit)) element.removeAttribute(name);
      else if (element.getAttribute(name) !== lit[name]) element.setAttribute(name, lit[name]);
    }
  }
}

// As HTML or as SVG, whichever stands in that element's place.
export function parsedFor(element, html) {
  const range = element.ownerDocument.createRange();
  range.selectNode(element);
  return range.createContextualFragment(html).firstElementChild;
}

// The element itself stays, so that a screen reader hears a live region change.
function redraw(element, html) {
  const fresh = parsedFor(element, html);
  for (const name of element.getAttributeNames()) if (!fresh.hasAttribute(name) && name !== "open") element.removeAttribute(name);
  for (const { name, value } of fresh.attributes) element.setAttribute(name, value);
  element.replaceChildren(...fresh.childNodes);
}
