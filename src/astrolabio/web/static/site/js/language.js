// The language button loads the page again. This carries over what had been typed into its forms.

const SHELF = "typed-before-language";
const fields = () => [...document.querySelectorAll("main :is(input, textarea, select)[name]")].filter(isKept);
const isKept = (field) => !field.matches("[type=password], [type=file], [type=hidden], [data-note], [data-autosave] *, #live *");
const isTicked = (field) => field.matches("[type=checkbox], [type=radio]");
const keyOf = (field) => `${field.form?.getAttribute("action")} ${field.name} ${isTicked(field) ? field.value : ""}`;

function isEdited(field) {
  if (field.matches("select")) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((one) => one.defaultSelected));
  return isTicked(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

document.addEventListener("submit", ({ target }) => {
  if (target.id !== "language") return;
  const edits = fields().filter(isEdited).map((field) => [keyOf(field), isTicked(field) ? field.checked : field.value]);
  if (edits.length) sessionStorage.setItem(SHELF, JSON.stringify({ path: location.pathname, edits }));
});

addEventListener("load", () => {
  const { path, edits } = JSON.parse(sessionStorage.getItem(SHELF)) ?? {};
  sessionStorage.removeItem(SHELF);
  if (path !== location.pathname) return;
  for (const [key, value] of edits) {
    const field = fields().find((one) => keyOf(one) === key);
    if (!field) continue;
    field[isTicked(field) ? "checked" : "value"] = value;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
});
