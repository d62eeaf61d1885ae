// The vote counter. This tab holds the sheet, and the site only reads pages and counts.

import { takePages } from "./pages.js";
import { postForm } from "./server.js";

const SHELF = "vote-counter";
const TYPING_PAUSE_MS = 600;
const [counter, players, list, count, failed] = ["counter", "players", "pages", "count", "count-failed"].map((id) => document.getElementById(id));
const sheet = JSON.parse(sessionStorage.getItem(SHELF)) ?? { players: "", pages: [], first: "", last: "", answers: {}, strangers: {} };
let counts = 0;
let typingTimer;

function keep() {
  try {
    sessionStorage.setItem(SHELF, JSON.stringify(sheet));
  } catch {
    // Too large for the browser's shelf. An older sheet must not come back in its place.
    sessionStorage.setItem(SHELF, JSON.stringify({ ...sheet, pages: [] }));
  }
}

function listPages() {
  const items = sheet.pages.map((page) => {
    const item = document.getElementById("page-item").content.cloneNode(true);
    const facts = item.querySelector("[data-posts]");
    item.querySelector("bdi").textContent = page.name;
    facts.textContent = [page.engine, `${facts.dataset.posts} ${page.posts.length}`].filter(Boolean).join(" · ");
    item.querySelector("[data-remove]").onclick = () => {
      sheet.pages = sheet.pages.filter((other) => other !== page);
      listPages();
      recount();
    };
    return item;
  });
  list.replaceChildren(...items);
}

function show(html) {
  const focused = count.contains(document.activeElement) && document.activeElement.id;
  const unfolded = count.querySelector("#others[open]");
  count.innerHTML = html.trim();
  if (unfolded) count.querySelector("#others")?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

// Until the new count is there, the old one stays dimmed and cannot be copied.
async function recount() {
  clearTimeout(typingTimer);
  keep();
  const mine = ++counts;
  count.ariaBusy = "true";
  const response = await postForm(counter.dataset.countAt, { sheet: JSON.stringify(sheet) }).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (mine !== counts) return;
  failed.hidden = Boolean(response?.ok) && text !== null;
  failed.firstChild.textContent = text ?? document.getElementById("toast").dataset.offline;
  if (!failed.hidden) return;
  show(text);
  count.ariaBusy = null;
}

count.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-answers]");
  if (!button) return;
  sheet.answers[button.dataset.answers] = button.value;
  recount();
});

count.addEventListener("change", ({ target }) => {
  const { answers, strangers, end } = target.dataset;
  if (answers) sheet.answers[answers] = target.value;
  else if (strangers) sheet.strangers[strangers] = target.value;
  // The thread's own end is no mark, so that the day goes on into pages that are added later.
  else if (end) sheet[end] = target.selectedIndex === (end === "first" ? 0 : target.length - 1) ? "" : target.value;
  else return;
  recount();
});

players.addEventListener("input", () => {
  sheet.players = players.value;
  count.ariaBusy = "true";
  keep();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(recount, TYPING_PAUSE_MS);
});

failed.querySelector("button").addEventListener("click", recount);

takePages(document.getElementById("intake"), {
  fields: () => ({ players: sheet.players }),
  held: () => sheet.pages.length,
  async onPage(response, name) {
    sheet.pages.push({ name, ...(await response.json()) });
    listPages();
  },
  onDone: recount,
});

// What was typed before this script arrived wins over the shelf.
players.value ||= sheet.players;
sheet.players = players.value;
listPages();
if (sheet.pages.length) recount();
