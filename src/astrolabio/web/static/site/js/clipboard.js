// Copies a field's text, and says whether it could. If not, the text is left selected.
// A site on plain HTTP has no clipboard to write to, and can only copy from a field that `reveal` has shown.
export async function copyFrom(field, reveal) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    reveal();
    field.select();
    return document.execCommand("copy");
  }
}
