// How far the messages have been read, and keeping the new ones in sight.

import { live } from "../live.js";
import { post } from "../server.js";

const reading = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || document.hidden) continue;
    reading.unobserve(target);
    for (const sign of document.querySelectorAll("#more-below, [data-unread-here]")) sign.hidden = true;
    const { channel, count } = target.dataset;
    post(`${live().dataset.table}read/`, { channel, count }).catch(() => {});
  }
});

function watchReading() {
  reading.disconnect();
  const mark = document.getElementById("read-mark");
  if (mark) reading.observe(mark);
}

// Whoever is at the end of the thread stays there as it grows, with what they are typing in its place.
let composerTop = null;

document.addEventListener("table:fetched", () => {
  const top = document.querySelector(".composer")?.getBoundingClientRect().top;
  const threadFillsTheWindow = document.getElementById("talk")?.getBoundingClientRect().top < innerHeight / 4;
  composerTop = threadFillsTheWindow && top > 0 && top < innerHeight ? top : null;
});

document.addEventListener("table:updated", ({ detail }) => {
  const composer = document.querySelector(".composer");
  if (composer && composerTop !== null && detail.cause === "ping") {
    scrollBy(0, Math.max(0, composer.getBoundingClientRect().top - composerTop));
  }
  if (!detail.isInstant) watchReading();
});

// Where the thread is the game, and stands beside the board, the page opens at what is new in it.
const threadIsBeside = document.querySelector(".centre-thread") && matchMedia("(min-width: 961px)").matches;
if (threadIsBeside && !location.hash && !document.querySelector("#news > *, #ending, #lesson")) {
  const unread = document.getElementById("unread");
  if (unread) unread.scrollIntoView({ block: unread.getBoundingClientRect().top > innerHeight ? "start" : "nearest" });
  else document.querySelector(".composer")?.scrollIntoView({ block: "nearest" });
}
watchReading();
