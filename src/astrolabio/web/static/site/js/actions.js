// Picks and moves. `docs/writing-a-game.md` lists the markup that this answers to.

import { live, show } from "./live.js";
import { inTurn, post, toast } from "./server.js";
import { shieldTheTap } from "./taps.js";

// An action keeps its key until its result is on the page, so that trying it again cannot do it twice.
const unanswered = new Map();
let pending = 0;

function own(job) {
  pending += 1;
  live().setAttribute("aria-busy", "true");
  const liftShield = shieldTheTap();
  return inTurn(job).then(() => {
    liftShield();
    pending -= 1;
    if (pending) return;
    live().removeAttribute("aria-busy");
    showServerChoices();
  });
}

function act(url, fields, then, form) {
  const { prompt, seat = "", past } = live().dataset;
  if (past && url.endsWith("/move/")) return toast(past);
  const action = `${prompt} ${url} ${new URLSearchParams(fields)}`;
  const repeated = unanswered.get(action);
  if (repeated?.inFlight) return;
  const attempt = repeated ?? { key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  attempt.inFlight = true;
  unanswered.set(action, attempt);
  // The picks that were drawn at the tap, which an earlier action may change before this one's turn comes.
  const address = url + location.search;
  own(async () => {
    const headers = { "X-Key": attempt.key, "X-Prompt": prompt, "X-Seat": seat };
    const response = await post(address, fields, headers);
    if (!response.ok && response.status < 500) unanswered.delete(action);
    // A plain sentence says why it was refused, or something that its sender should know.
    toast(response.ok && !response.headers.get("Content-Type")?.startsWith("text/plain") ? "" : await response.text());
    if (response.ok && form && !form.matches("[data-instant]")) form.reset();
    await show(response.ok ? then : location.search || "?", "own");
    if (response.ok) unanswered.delete(action);
  }).then(() => (attempt.inFlight = false));
}

function lastingPicks() {
  const lasting = live().dataset.lasting.split(" ");
  return `?${new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => lasting.includes(name)))}`;
}

function pickFields(form) {
  const fields = [...new FormData(form)];
  const names = [...form.elements].map((field) => field.name);
  own(() => {
    const others = [...new URLSearchParams(location.search)].filter(([name]) => !names.includes(name));
    return show(`?${new URLSearchParams([...others, ...fields])}`, "own");
  });
}

function send(form, submitter) {
  const url = form.dataset.action ?? `${live().dataset.table}move/`;
  const usual = form.dataset.action || form.matches("[data-instant]") ? location.search || "?" : lastingPicks();
  act(url, new FormData(form, submitter), submitter?.dataset.then ?? form.dataset.then ?? usual, form);
}

// A control that has been touched ignores its attributes, so a morph alone would leave it as it was.
function showServerChoices() {
  for (const field of document.querySelectorAll(":is([data-preview], [data-instant], [data-pick-form]) :is(select, input)")) {
    if (field.matches("select")) {
      for (const option of field.options) option.selected = option.defaultSelected;
    } else if (field.matches("[type=checkbox], [type=radio]")) {
      field.checked = field.defaultChecked;
    }
  }
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-table]") || event.defaultPrevented) return;
  const control = event.target.closest("[data-move], a[href^='?']:not([target])");
  if (control?.dataset.move) {
    event.preventDefault();
    act(`${live().dataset.table}move/`, { move: control.dataset.move }, control.dataset.then ?? lastingPicks());
  } else if (control && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    const address = control.getAttribute("href");
    own(() => show(address, "own"));
  }
  const dismissed = event.target.closest("[data-dismiss]");
  if (dismissed) document.getElementById(dismissed.dataset.dismiss).replaceChildren();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-move-form], [data-action], [data-pick-form]")) return;
  event.preventDefault();
  if (form.matches("[data-pick-form]")) pickFields(form);
  else send(form, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  const form = target.form;
  if (!form || target.matches("[data-note]")) return;
  if (form.matches("[data-instant]")) send(form);
  else if (form.matches("[data-preview], [data-pick-form]")) pickFields(form);
});
