// The pictures beside a form, taps on them, and the search in a list of entries.

const form = document.getElementById("part");

// On a phone, the open entry may lie beyond the edge of a wide picture.
const openEntry = document.querySelector(".overview .scroll-x [aria-current]");
openEntry?.closest(".scroll-x").scrollBy(Math.max(0, openEntry.getBoundingClientRect().right - innerWidth * 0.7), 0);

form?.addEventListener("saved", ({ detail }) => {
  document.getElementById("part-title").textContent = detail.title;
  for (const id of ["picture", "overview"]) {
    if (detail[id] === null) continue;
    const holder = document.getElementById(id);
    const focused = holder.contains(document.activeElement) && document.activeElement.dataset.fields;
    const scrolled = [...holder.querySelectorAll(".scroll-x")].map((one) => [one.scrollLeft, one.scrollTop]);
    holder.innerHTML = detail[id];
    holder.querySelectorAll(".scroll-x").forEach((one, number) => one.scrollTo(...(scrolled[number] ?? [0, 0])));
    if (focused) holder.querySelector(`[data-fields="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  }
});

function fill(name, value) {
  if (value !== null && typeof value === "object") {
    for (const [key, inner] of Object.entries(value)) fill(`${name}.${key}`, inner);
    return;
  }
  const field = form.elements.namedItem(name);
  if (!field) return;
  field[field.type === "checkbox" ? "checked" : "value"] = value ?? "";
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

function swapLetter(name, place, letter, other) {
  const letters = [...form.elements.namedItem(`part.${name}`).value];
  letters[place] = letters[place] === letter ? other : letter;
  fill(`part.${name}`, letters.join(""));
}

function tap(target) {
  const { entry, fields, letter } = target.dataset;
  const adding = document.getElementById("add");
  if (entry) {
    const link = Object.assign(document.createElement("a"), { href: `?${new URLSearchParams({ entry })}`, hidden: true });
    document.body.append(link);
    link.click();
  } else if (letter) {
    swapLetter(...JSON.parse(letter));
  } else if (form) {
    fill("part", JSON.parse(fields));
  } else if (adding) {
    adding.elements.fields.value = fields;
    adding.requestSubmit();
  }
}

const TAPPABLE = ".overview :is([data-entry], [data-fields], [data-letter])";

document.addEventListener("click", ({ target }) => target.closest(TAPPABLE) && tap(target.closest(TAPPABLE)));

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(TAPPABLE) || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  tap(event.target);
});

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

document.addEventListener("input", ({ target }) => {
  const echo = target.name && document.querySelector(`[data-echo="${CSS.escape(target.name)}"]`);
  if (echo) echo.textContent = target.value;
  if (!target.matches("[data-filter]")) return;
  for (const item of document.querySelectorAll("#entries > li")) item.hidden = !folded(item.textContent).includes(folded(target.value));
});
