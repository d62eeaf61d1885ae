// Putting a new drawing of the page in place. A morph keeps focus, scroll and whatever is being typed.

import { keepFocusNear, placesAround } from "./focus.js";
import { play, prepareMotions } from "./board/motion.js";
import { heldDrawings, isDrawnAhead, parsedFor, readDrawnAhead, showLights, showParts } from "./board/picks.js";
import { inTurn, patience } from "./server.js";
import { watchForSlides } from "./board/taps.js";

const UNTOUCHED = "[hx-morph-skip], [data-note][id], [data-note]:focus";
const MESSAGE_PICKS = ["channel", "posts", "post", "find", "author", "when", "replay"];
// A hint or a search may wait for its turn on the server.
const SLOWEST_MS = 60_000;
const RETRY_MS = 5000;
let waitingRefresh = null;
let morph;
let retryTimer;
let leavingUntil = 0;

// Only an extension is given htmx's morph. Its public `swap` takes text, and would parse the page a second time.
htmx.registerExtension("live", { init: (api) => (morph = api.morph) });

// A reload would cut off the answer to a form, which may bring a new guest the only key to their seat.
addEventListener("submit", (event) => event.defaultPrevented || (leavingUntil = Date.now() + SLOWEST_MS));

export const live = () => document.getElementById("live");
const here = () => new URL(location.href);
const announce = (moment, detail) => document.dispatchEvent(new CustomEvent(`table:${moment}`, { detail }));

// `cause` is "own" after the player's own pick or move, "ping", or "return" when the tab is shown again.
export async function show(url, cause) {
  const response = await fetch(url, { headers: headersFor(url, cause), signal: patience(cause === "own" ? SLOWEST_MS : undefined) });
  if ([404, 500].includes(response.status) && Date.now() > leavingUntil) return location.reload();
  if (!response.ok) throw new TypeError(response.statusText);
  await draw(await response.text(), url, cause);
}

export function headersFor(url, cause) {
  const steady = [...document.querySelectorAll("[data-steady]")].map((element) => element.dataset.steady);
  return {
    "X-Script": attention(cause),
    "X-Shown-From": shownFrom(url, cause),
    "X-Steady": [...steady, ...heldDrawings().keys()].join(" "),
    "X-Shown-Pulse": live().dataset.board ?? "",
    // After the player's own action the board is always drawn, which puts its forms back as the server has them.
    "X-Shown-Board": (cause !== "own" && document.getElementById("board")?.dataset.steady) || "",
  };
}

// The server leaves out what this page already has. False if a pick has taken some of that away since.
function fillIn(fresh) {
  const drawings = heldDrawings();
  return [...fresh.querySelectorAll("[data-same]")].every((gap) => {
    const { same } = gap.dataset;
    const held = drawings.has(same) ? parsedFor(gap, drawings.get(same)) : document.querySelector(`[data-steady="${same}"]`)?.cloneNode(true);
    if (held) gap.replaceWith(held);
    return held;
  });
}

// `html` is the server's drawing for the picks of `url`.
export async function draw(html, url, cause) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const keepsTheBoard = Boolean(fresh.querySelector("#board[data-same]"));
  const beats = readDrawnAhead(fresh, keepsTheBoard);
  // The player may have picked something while an update was on its way.
  const wanted = cause === "own" ? url : here();
  const isOutrun = wanted.search !== url.search;
  if (!fillIn(fresh) || (isOutrun && !keepsTheBoard && !isDrawnAhead(url, wanted))) {
    readDrawnAhead(new Document());
    document.getElementById("board").removeAttribute("data-steady");
    return show(wanted, cause);
  }
  if (isOutrun && !keepsTheBoard) showParts(fresh, url, wanted);
  showLights(fresh, wanted);

  const news = fresh.querySelector("#news > *");
  if (news) document.getElementById("news")?.replaceChildren(news);
  document.title = fresh.title;
  const startMotions = prepareMotions(beats);
  const finish = beginChange(fresh);
  for (const link of fresh.querySelectorAll("[data-follows]")) document.getElementById(link.id)?.replaceWith(link);
  htmx.config.morphIgnore = ["open", "aria-busy"];
  htmx.config.morphSkip = cause === "own" ? UNTOUCHED : `${UNTOUCHED}, input:focus, textarea:focus`;
  const drawing = fresh.createDocumentFragment();
  drawing.append(fresh.getElementById("live"));
  morph(live(), drawing);
  finish(wanted, { cause });
  startMotions(cause === "return");
}

// Shows the picks of `url` at once, if they were drawn ahead, and says whether they were.
export function showAtOnce(url) {
  if (!isDrawnAhead(here(), url)) return false;
  const finish = beginChange(document);
  showParts(document, here(), url);
  showLights(document, url);
  finish(url, { cause: "own", isInstant: true });
  return true;
}

// Returns what to call once the page has changed.
function beginChange(page) {
  const revealed = new Set([...document.querySelectorAll("[data-reveal]")].map((element) => element.id));
  const shieldWhatSlid = watchForSlides();
  const aroundFocus = placesAround(document.activeElement);
  announce("fetched", page);
  return (url, detail) => {
    keepFocusNear(aroundFocus);
    history.replaceState(history.state, "", url.pathname + url.search);
    announce("updated", detail);
    if (detail.cause === "own") reveal(url.hash, revealed);
    shieldWhatSlid();
  };
}

// While the reader stays on a page of messages, the server keeps its first one and adds the new ones below.
function shownFrom(url, cause) {
  const posts = document.getElementById("posts")?.dataset;
  const now = new URLSearchParams(location.search);
  const isSamePage = MESSAGE_PICKS.every((pick) => url.searchParams.get(pick) === now.get(pick));
  // Once the page is too long to grow, what they do themselves takes them on to its end.
  return posts && isSamePage && (cause !== "own" || "toTheEnd" in posts) ? posts.first : "";
}

// Tells the server whether anybody is looking, since it notes what has been seen.
function attention(cause) {
  if (document.hidden) return "hidden";
  return cause === "return" ? "back" : "watching";
}

// A ping gives the `pulse` that it was sent for. The answer to the player's own move may have brought that one.
export function refresh(cause, pulse) {
  const isQueued = waitingRefresh !== null;
  if (waitingRefresh?.cause !== "return") waitingRefresh = { cause, pulse };
  if (isQueued) return;
  inTurn(() => {
    const wanted = waitingRefresh;
    waitingRefresh = null;
    if (wanted.pulse === live().dataset.pulse) return;
    clearTimeout(retryTimer);
    return show(here(), wanted.cause).catch(() => (retryTimer = setTimeout(refresh, RETRY_MS, wanted.cause, wanted.pulse)));
  });
}

function reveal(hash, known) {
  const anchor = hash && document.getElementById(hash.slice(1));
  if (anchor) return anchor.scrollIntoView();
  const appeared = [...document.querySelectorAll("[data-reveal]")].find((element) => !known.has(element.id));
  appeared?.scrollIntoView({ block: "nearest" });
}

const missed = readDrawnAhead(document);
// After the other modules, which lay the board out.
addEventListener("DOMContentLoaded", () => play(missed, true));

// For a page's own script, which is not part of this bundle. The event's detail is called once it is redrawn.
document.addEventListener("table:outdated", ({ detail }) => inTurn(() => show(here(), "own")).then(detail));
