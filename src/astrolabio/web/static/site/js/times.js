// Times in the reader's own zone, and countdowns.

const URGENT_SECONDS = 20;
const moments = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

function timeLeft(seconds) {
  const [days, hours, minutes] = [seconds / 86400, (seconds % 86400) / 3600, (seconds % 3600) / 60].map(Math.floor);
  if (days) return `${days} d ${hours} h`;
  if (hours) return `${hours} h ${minutes} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function countDown(page) {
  for (const time of page.querySelectorAll("time[data-countdown]")) {
    const seconds = Math.max(0, Math.ceil((new Date(time.dateTime) - Date.now()) / 1000));
    time.textContent = timeLeft(seconds);
    time.title = moments.format(new Date(time.dateTime));
    time.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  }
}

function localise(page) {
  for (const time of page.querySelectorAll("time[datetime]:not([data-countdown])")) {
    time.textContent = moments.format(new Date(time.dateTime));
  }
  countDown(page);
}

document.addEventListener("table:fetched", (event) => localise(event.detail));
document.addEventListener("table:updated", ({ detail }) => detail.isInstant && localise(document.getElementById("board")));
setInterval(() => countDown(document), 1000);
localise(document);

for (const field of document.querySelectorAll("[data-own-zone]")) {
  const zone = moments.resolvedOptions().timeZone;
  if ([...field.list.options].some((option) => option.value === zone)) field.value ||= zone;
}
