// The server pings when there is something new to see. A hidden tab lets go of its
// connection, of which a browser has few, unless it is to chime.

import { live, refresh } from "./live.js";
import { soundIsOn } from "./notices.js";

const RETRY_MS = 3000;
let source;

function connect() {
  source?.close();
  if (!live() || (document.hidden && !soundIsOn())) return;
  const url = new URL(live().dataset.stream, location.href);
  url.searchParams.set("pulse", live().dataset.pulse);
  source = new EventSource(url);
  source.onmessage = () => refresh();
  source.onerror = () => {
    source.close();
    setTimeout(connect, RETRY_MS);
  };
}

document.addEventListener("visibilitychange", () => {
  if (live() && !document.hidden) refresh("return");
  connect();
});
addEventListener("pagehide", () => source?.close());
connect();
