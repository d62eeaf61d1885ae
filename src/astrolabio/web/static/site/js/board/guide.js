// Outlines what the guide's lesson is about, and brings it into sight when the lesson is new.

let shown;

function point() {
  const lesson = document.getElementById("lesson");
  document.documentElement.style.setProperty("--lesson-height", `${lesson ? lesson.offsetHeight + 4 : 0}px`);
  for (const spot of document.querySelectorAll(".lesson-spot")) spot.classList.remove("lesson-spot");
  const spots = lesson?.dataset.spot ? [...document.querySelectorAll(lesson.dataset.spot)] : [];
  for (const spot of spots) spot.classList.add("lesson-spot");
  if (lesson?.dataset.lesson !== shown) spots[0]?.scrollIntoView({ block: "nearest" });
  shown = lesson?.dataset.lesson;
}

document.addEventListener("table:updated", point);
addEventListener("resize", point);
point();
