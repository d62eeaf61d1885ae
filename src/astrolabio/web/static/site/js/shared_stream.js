// One stream for any number of tabs. Over HTTP/1.1 a browser opens only six connections to a site, so with a
// stream each, six tabs would leave none for pages. This runs as a shared worker, or else inside one tab.

const RETRY_MS = 3000;
// A tab that follows a link leaves and then joins, and the stream is opened once for both.
const SETTLE_MS = 50;
const MOST_TABLES = 50;

// By each tab's port: its table, which is "" for the lists of tables, and the pulse of what it shows.
const tabs = new Map();
let source, timer;

// A tab posts `{ table, pulse }` to join and whenever it has been redrawn, and null to leave.
export function serve(port) {
  port.onmessage = ({ data }) => {
    const stays = data && tabs.has(port);
    if (data) tabs.set(port, data);
    else tabs.delete(port);
    if (!stays) reconnect(SETTLE_MS);
  };
}

function reconnect(milliseconds) {
  source?.close();
  clearTimeout(timer);
  if (tabs.size) timer = setTimeout(connect, milliseconds);
}

function connect() {
  const pulses = new Map();
  for (const { table, pulse } of tabs.values()) {
    // If two tabs of one table disagree, an empty pulse makes the server ping both at once.
    pulses.set(table, (pulses.get(table) ?? pulse) === pulse ? pulse : "");
  }
  const watched = [...pulses].slice(-MOST_TABLES);
  const query = new URLSearchParams(watched.flatMap(([table, pulse]) => [["table", table], ["pulse", pulse]]));
  source = new EventSource(`/stream?${query}`);
  source.onerror = () => reconnect(RETRY_MS);
  watched.forEach(([table], place) => source.addEventListener(place ? String(place) : "message", (event) => ping(table, event.lastEventId)));
}

function ping(table, pulse) {
  for (const [port, tab] of tabs) if (tab.table === table) port.postMessage(pulse);
}

self.addEventListener("connect", (event) => serve(event.ports[0]));
