// Showing, under the composer, which vote the post will cast. The site reads it as it will on sending.

import { post } from "../server.js";

const PAUSE_MS = 350;
let timer;
let latest = 0;

const line = () => document.querySelector("[data-ballot-at]");

async function check() {
  const box = line();
  if (!box) return;
  const { text, channel } = box.closest("form").elements;
  const asked = (latest += 1);
  let answer = "";
  if (text.value.trim()) {
    const response = await post(box.dataset.ballotAt, { text: text.value, channel: channel.value }).catch(() => null);
    answer = response?.ok ? await response.text().catch(() => "") : "";
  }
  if (asked !== latest) return;
  box.removeAttribute("aria-busy");
  // Drawing the same again would take the focus from its buttons, and be read out twice.
  if (box.drawn !== answer) box.innerHTML = box.drawn = answer;
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches(".composer textarea")) return;
  latest += 1;
  line()?.setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(check, target.value ? PAUSE_MS : 0);
});

// The composer may be another channel's by now, or the player voted for may have died.
document.addEventListener("table:updated", ({ detail }) => {
  if (detail.isInstant) return;
  if (!line()?.drawn || line().querySelector("[data-may-change]")) check();
});
check();
