// The server pings when there is something new to see, through a stream that all of this browser's tabs share.

import { live, refresh } from "./live.js";
import { soundIsOn } from "./notices.js";

// A hidden tab that is not to chime redraws itself only this often, which is enough for its title to call.
const HIDDEN_PACE_MS = 20000;
const GLANCE_MS = 2000;
const WORKER = document.querySelector("script[data-worker]").dataset.worker;
let port, shared, lastRedrawn = 0, redrawTimer, glanceTimer;

async function start() {
  shared = "SharedWorker" in window;
  if (shared) {
    const worker = new SharedWorker(WORKER, { type: "module" });
    worker.onerror = () => startAlone();
    use(worker.port);
  } else {
    await startAlone();
  }
}

async function startAlone() {
  const { serve } = await import(WORKER);
  const { port1, port2 } = new MessageChannel();
  serve(port1);
  shared = false;
  use(port2);
}

function use(newPort) {
  port = newPort;
  port.onmessage = ({ data }) => onPing(data);
  join();
}

function join() {
  clearTimeout(glanceTimer);
  const table = new URL(live().dataset.stream, location.href).searchParams.get("table") ?? "";
  port?.postMessage({ table, pulse: live().dataset.pulse });
  // With a stream of its own, a hidden tab only glances now and then, so that it holds no connection.
  if (!shared && document.hidden) glanceTimer = setTimeout(leave, GLANCE_MS, HIDDEN_PACE_MS);
}

function leave(milliseconds) {
  clearTimeout(glanceTimer);
  port?.postMessage(null);
  if (milliseconds) glanceTimer = setTimeout(join, milliseconds);
}

function onPing(pulse) {
  clearTimeout(redrawTimer);
  const wait = document.hidden && !soundIsOn() ? lastRedrawn + HIDDEN_PACE_MS - Date.now() : 0;
  if (wait > 0) {
    redrawTimer = setTimeout(onPing, wait, pulse);
  } else {
    lastRedrawn = Date.now();
    refresh("ping", pulse);
  }
}

if (live()) {
  document.addEventListener("table:updated", join);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refresh("return");
    join();
  });
  addEventListener("pagehide", () => leave());
  addEventListener("pageshow", (event) => event.persisted && join());
  start();
}
