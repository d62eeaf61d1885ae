// Picks and moves. `docs/authors/screen.md` lists the markup that this answers to.

import { draw, headersFor, live, show, showAtOnce } from "../live.js";
import { resolved } from "./picks.js";
import { inTurn, post, toast } from "../server.js";
import { shieldTheTap } from "./taps.js";
import { ask, forget, hold, isHeld, isHolding, resendWith } from "./waiting.js";

const BOARD_HAS_CHANGED = 412;
const OUT_OF_REACH = [502, 503, 504];

// An action keeps its key until its result is on the page, so that trying it again cannot do it twice.
const unanswered = new Map();
let pending = 0;

// The `control` shows at once that it was taken, until the server has answered.
function own(job, control) {
  pending += 1;
  live().setAttribute("aria-busy", "true");
  control?.classList.add("is-taken");
  const liftShield = shieldTheTap();
  return inTurn(job).then(() => {
    control?.classList.remove("is-taken");
    liftShield();
    pending -= 1;
    if (pending) return;
    live().removeAttribute("aria-busy");
    showServerChoices();
  });
}

function pick(address, control) {
  // The guide's lesson follows the picks, and is not drawn ahead.
  const isGuided = "guided" in live().dataset;
  const isShown = (!pending || isHolding()) && showAtOnce(resolved(address));
  if (isShown && !isGuided) return shieldTheTap()();
  own(() => show(resolved(isShown ? location.search || "?" : address), "own"), isShown ? null : control);
}

function act(url, fields, then, control, form) {
  const { prompt, seat = "", past, board } = live().dataset;
  const isMove = url.endsWith("/move/");
  if (past && isMove) return toast(past);
  const body = String(new URLSearchParams(fields));
  const name = `${prompt} ${url} ${body}`;
  if (unanswered.get(name)?.inFlight) return;
  const key = unanswered.get(name)?.key ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  const label = (control?.getAttribute("aria-label") ?? (control?.matches("select") ? "" : control?.textContent) ?? "").trim();
  // The picks that were drawn at the tap, which an earlier action may change before this one's turn comes.
  const address = url + location.search;
  const action = { name, key, isMove, address, body, prompt, seat, board, label, then: resolved(then).href, formId: form?.id };
  const attempt = { key, inFlight: true };
  unanswered.set(name, attempt);
  own(() => deliver(action, {}, form), control).then(() => (attempt.inFlight = false));
}

async function deliver(action, condition, form = document.getElementById(action.formId)) {
  if (action.isMove && isHolding() && !isHeld(action)) return toast(document.getElementById("toast").dataset.oneWaits);
  const then = new URL(action.then);
  const headers = { ...headersFor(then, "own"), "X-Then": then.search || "?", ...condition };
  Object.assign(headers, { "X-Key": action.key, "X-Prompt": action.prompt, "X-Seat": action.seat });
  let response, text;
  try {
    response = await post(action.address, action.body, headers);
    text = await response.text();
  } catch (error) {
    if (action.isMove) return hold(action);
    throw error;
  }
  if (action.isMove && OUT_OF_REACH.includes(response.status)) return hold(action);
  if (response.status === BOARD_HAS_CHANGED) return show(resolved(location.search || "?"), "own").finally(ask);
  if (action.isMove) forget();
  if (!response.ok && response.status < 500) unanswered.delete(action.name);
  const isPage = response.ok && text && response.headers.get("Content-Type").startsWith("text/html");
  // A plain sentence says why it was refused, or something that its sender should know.
  toast(isPage ? "" : text);
  if (response.ok && form && !form.matches("[data-instant]")) form.reset();
  if (isPage) await draw(text, then, "own");
  else await show(response.ok ? then : resolved(location.search || "?"), "own");
  if (response.ok) unanswered.delete(action.name);
}

resendWith((action, isSure) => own(() => isHeld(action) && deliver(action, isSure ? {} : { "X-Board": action.board })));

function lastingPicks() {
  const lasting = live().dataset.lasting.split(" ");
  return `?${new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => lasting.includes(name)))}`;
}

function pickFields(form) {
  const fields = [...new FormData(form)];
  const names = [...form.elements].map((field) => field.name);
  own(() => {
    const others = [...new URLSearchParams(location.search)].filter(([name]) => !names.includes(name));
    return show(resolved(`?${new URLSearchParams([...others, ...fields])}`), "own");
  });
}

function send(form, control) {
  const url = form.dataset.action ?? `${live().dataset.table}move/`;
  const usual = form.dataset.action || form.matches("[data-instant]") ? location.search || "?" : lastingPicks();
  const submitter = control?.type === "submit" ? control : undefined;
  act(url, new FormData(form, submitter), submitter?.dataset.then ?? form.dataset.then ?? usual, control, form);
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
  const dismissed = event.target.closest("[data-dismiss]");
  if (control?.dataset.move) {
    event.preventDefault();
    act(`${live().dataset.table}move/`, { move: control.dataset.move }, control.dataset.then ?? lastingPicks(), control);
  } else if (control && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    pick(control.getAttribute("href"), control);
  }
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
  if (form.matches("[data-instant]")) send(form, target);
  else if (form.matches("[data-preview], [data-pick-form]")) pickFields(form);
});
