// Puts each of a form's problems beside the field that its path leads to.

const form = document.getElementById("part");
const signpost = document.getElementById("to-problem");

// A path counts rows from 0 and names a mapping's rows by key, but in the form a row has any number.
function nameOf(path, sent) {
  let name = "part";
  for (const step of path) {
    const rows = [...sent.keys()].filter((key) => key.startsWith(`${name}.`) && /^\d+\.row$/.test(key.slice(name.length + 1)));
    const names = rows.map((key) => key.slice(0, -".row".length));
    const keyed = names.find((row) => sent.get(`${row}.key`) === step);
    name = keyed ? `${keyed}.value` : names[step] ?? `${name}.${step}`;
  }
  return name;
}

function fieldAt(name) {
  for (; name.includes("."); name = name.slice(0, name.lastIndexOf("."))) {
    const quoted = CSS.escape(name);
    const group = form.querySelector(`[data-group="${quoted}"]`);
    const field = group ?? form.querySelector(`[name="${quoted}"]:not([type=hidden]), [name^="${quoted}."]:not([type=hidden])`);
    if (field) return field;
  }
  return null;
}

function show(problems) {
  for (const old of form.querySelectorAll(".problem")) old.remove();
  for (const old of form.querySelectorAll("[aria-invalid]")) old.ariaInvalid = null;
  const sent = new FormData(form);
  for (const { path, cause, text } of problems) {
    const field = path && fieldAt(nameOf(path, sent));
    const note = Object.assign(document.createElement("span"), { className: "problem", role: "alert" });
    note.textContent = field || path?.length === 0 ? cause : text;
    if (field?.matches("fieldset")) field.append(note);
    else if (field) field.closest("label").append(note);
    else form.prepend(note);
    if (field && !field.matches("fieldset")) field.ariaInvalid = "true";
    for (let tucked; (tucked = note.closest("[data-tucked][hidden]")); ) tucked.hidden = false;
  }
  signpost.hidden = !problems.length;
}

if (form) {
  show(JSON.parse(form.dataset.problems));
  form.addEventListener("saved", ({ detail }) => show(detail.problems));
  signpost.addEventListener("click", () => {
    form.querySelector(".problem").scrollIntoView({ block: "center" });
    form.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
  });
}
