// Says why the next page is slow to come, and that it is coming.

document.addEventListener("submit", ({ target, defaultPrevented }) => {
  const files = target.querySelector("[type=file]")?.files;
  if (defaultPrevented || !target.dataset.waits || files?.length === 0 || target.querySelector(".waiting")) return;
  const note = Object.assign(document.createElement("p"), { className: "notice waiting", role: "status" });
  note.textContent = target.dataset.waits;
  target.append(note);
});

// A page that the back button brings from memory shows an old draft, and its forms' keys are spent.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
