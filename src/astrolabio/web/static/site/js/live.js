// Fetching the page again and morphing it in, which keeps focus, scroll and whatever is being typed.

import { keepFocusNear, placesAround } from "./focus.js";
import { inTurn } from "./server.js";
import { watchForSlides } from "./taps.js";

const UNTOUCHED = "[hx-morph-skip], [data-note][id], [data-note]:focus";
const MESSAGE_PICKS = ["channel", "posts", "post", "find", "author", "when", "replay"];
let refreshIsWaiting = false;

export const live = () => document.getElementById("live");

// `cause` is "own" after the player's own pick or move, "ping", or "return" when the tab is shown again.
export async function show(address, cause) {
  const url = new URL(address, location.href);
  const response = await fetch(url, { headers: { "X-Script": attention(cause), "X-Shown-From": shownFrom(url, cause) } });
  if ([404, 500].includes(response.status)) return location.reload();
  if (!response.ok) throw new TypeError(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const revealed = new Set([...document.querySelectorAll("[data-reveal]")].map((element) => element.id));
  const shieldWhatSlid = watchForSlides();

  const news = fresh.querySelector("#news > *");
  if (news) document.getElementById("news")?.replaceChildren(news);
  document.title = fresh.title;
  document.dispatchEvent(new CustomEvent("table:fetched", { detail: fresh }));
  for (const link of fresh.querySelectorAll("[data-follows]")) document.getElementById(link.id)?.replaceWith(link);
  htmx.config.morphIgnore = ["data-htmx-powered", "open", "aria-busy"];
  htmx.config.morphSkip = cause === "own" ? UNTOUCHED : `${UNTOUCHED}, input:focus, textarea:focus`;
  const aroundFocus = placesAround(document.activeElement);
  await htmx.swap({ text: fresh.getElementById("live").outerHTML, target: live(), sourceElement: live(), swap: "outerMorph" });
  keepFocusNear(aroundFocus);

  history.replaceState(null, "", url.pathname + url.search);
  document.dispatchEvent(new CustomEvent("table:updated", { detail: { cause } }));
  if (cause === "own") reveal(url.hash, revealed);
  shieldWhatSlid();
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

export function refresh(cause = "ping") {
  if (refreshIsWaiting) return;
  refreshIsWaiting = true;
  inTurn(() => {
    refreshIsWaiting = false;
    return show(location.pathname + location.search, cause).catch(() => {});
  });
}

function reveal(hash, known) {
  const anchor = hash && document.getElementById(hash.slice(1));
  if (anchor) return anchor.scrollIntoView();
  const appeared = [...document.querySelectorAll("[data-reveal]")].find((element) => !known.has(element.id));
  appeared?.scrollIntoView({ block: "nearest" });
}
