// A finger cannot hover, so on the board a tap shows what a tooltip would.

const ACTS = "a[href], button, summary, label, input, select, textarea, [data-move], [data-why-not]";
const MARGIN = 6;
const tip = Object.assign(document.createElement("p"), { id: "explanation", role: "status" });
if (document.querySelector("[data-table]")) document.body.append(tip);

document.addEventListener("click", ({ target }) => {
  const subject = target.closest("#board [data-explain]") ?? target.closest("#board [title]");
  const text = subject && !target.closest(ACTS)?.matches(":not([data-explain])") ? subject.dataset.explain ?? subject.title : "";
  tip.textContent = text === tip.textContent ? "" : text;
  if (!tip.textContent) return;
  // Beside its subject, never over it.
  const [box, { width, height }] = [subject.getBoundingClientRect(), tip.getBoundingClientRect()];
  const left = Math.min(box.x + box.width / 2 - width / 2, innerWidth - width - MARGIN);
  const top = box.top > height + 2 * MARGIN ? box.top - height - MARGIN : Math.min(box.bottom + MARGIN, innerHeight - height);
  Object.assign(tip.style, { left: `${Math.max(MARGIN, left)}px`, top: `${top}px` });
}, true);

for (const moment of ["scroll", "keydown"]) addEventListener(moment, () => tip.replaceChildren(), true);
