// The installed app's icon shows how many tables wait for this person.

function showBadge() {
  const waiting = Number(document.querySelector("#my-games .count")?.textContent ?? 0);
  navigator.setAppBadge?.(waiting).catch(() => {});
}

document.addEventListener("table:updated", showBadge);
showBadge();
