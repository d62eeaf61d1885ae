// Rows and switches of the forms that `site/struct_form.html` draws. What is removed or switched away from is
// only disabled: it is not sent, and it comes back as it was typed.

// The server reads rows in the order in which they are sent, so a row's number only has to be unused.
let unusedNumber = Date.now();

// A copy of one of the form's blanks. In a blank, "@" stands for the name of whatever it becomes.
function blank(form, key, name) {
  const copy = form.querySelector(`template[data-blank="${key}"]`).content.cloneNode(true);
  for (const attribute of ["name", "data-rows", "data-switch", "data-group"]) {
    for (const element of copy.querySelectorAll(`[${attribute}^="@"]`)) {
      element.setAttribute(attribute, name + element.getAttribute(attribute).slice(1));
    }
  }
  return copy;
}

function addRow(button) {
  const list = button.closest("[data-rows]");
  const name = `${list.dataset.rows}.${unusedNumber++}`;
  const row = blank(button.form, "row", name).firstElementChild;
  row.firstElementChild.append(blank(button.form, JSON.parse(list.dataset.adds)[""], name));
  button.parentElement.before(row);
  focusIn(row);
}

function focusIn(holder) {
  [...holder.querySelectorAll("input:not([type=hidden]), select, textarea, button")].find((one) => one.offsetParent)?.focus();
}

// Shows the field that was picked from "More…", and switches it on, since that is what it was picked for.
function untuck(select) {
  const field = select.parentElement.querySelectorAll(":scope > [data-tucked]")[select.value];
  field.hidden = false;
  select.selectedOptions[0].remove();
  select.value = "";
  select.hidden = select.length === 1;
  const control = field.querySelector(":scope > label > :is(input, select), :scope > [data-switch] > label > select");
  if (control?.type === "checkbox") control.checked = true;
  else if (control?.type === "number" && !Number(control.value) && control.max !== "0") control.value = Math.max(1, control.min);
  else if (control?.matches("select") && !control.value) control.selectedIndex = 1;
  else field.querySelector(":scope > fieldset > [data-rows] > p > [data-add-row]")?.click();
  control?.dispatchEvent(new Event("change", { bubbles: true }));
  select.form.dispatchEvent(new Event("input", { bubbles: true }));
  focusIn(field);
}

function showChosenCase(select, holder) {
  const cases = [...holder.querySelectorAll(":scope > [data-case]")];
  for (const one of cases) one.disabled = one.hidden = one.dataset.case !== select.value;
  if (select.value && cases.every((one) => one.disabled)) {
    const added = Object.assign(document.createElement("fieldset"), { className: "nested" });
    added.dataset.case = select.value;
    added.append(blank(select.form, JSON.parse(holder.dataset.adds)[select.value], holder.dataset.switch));
    holder.append(added);
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-add-row], [data-remove-row], [data-raise-row]");
  // The second click of a double click would undo the removal, or land on the row that has just appeared.
  if (!button || event.detail > 1) return;
  if (button.matches("[data-add-row]")) addRow(button);
  else if (button.matches("[data-raise-row]")) button.parentElement.after(button.parentElement.previousElementSibling);
  else button.previousElementSibling.toggleAttribute("disabled");
  button.form.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("change", (event) => {
  if (event.target.matches("[data-untuck]") && event.target.value) untuck(event.target);
  if (event.target.matches("[data-switch] > label > select")) showChosenCase(event.target, event.target.closest("[data-switch]"));
});
