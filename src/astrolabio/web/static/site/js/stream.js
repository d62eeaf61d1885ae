// The server pings when there is something new to see. A hidden tab lets go of its connection, of which
// a browser has few, unless it is to chime. It still glances now and then, so that its title can call.

import { live, refresh } from "./live.js";
import { soundIsOn } from "./notices.js";

const RETRY_MS = 3000;
const GLANCE_MS = 2000;
const BETWEEN_GLANCES_MS = 20000;
let source, timer;

function connect() {
  rest();
  if (!live()) return;
  const url = new URL(live().dataset.stream, location.href);
  url.searchParams.set("pulse", live().dataset.pulse);
  source = new EventSource(url);
  source.onmessage = () => refresh();
  source.onerror = () => rest(RETRY_MS);
  source.onopen = () => {
    if (document.hidden && !soundIsOn()) timer = setTimeout(rest, GLANCE_MS, BETWEEN_GLANCES_MS);
  };
}

function rest(milliseconds) {
  source?.close();
  clearTimeout(timer);
  if (milliseconds) timer = setTimeout(connect, milliseconds);
}

document.addEventListener("visibilitychange", () => {
  if (live() && !document.hidden) refresh("return");
  connect();
});
addEventListener("pagehide", () => rest());
connect();
