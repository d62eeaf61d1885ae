// Follows an experiment's progress, and shows its report when it is over.

const POLL_MS = 1500;
const bar = document.getElementById("progress");

async function look() {
  const response = document.hidden ? null : await fetch(location.pathname, { headers: { "X-Script": "watching" } }).catch(() => null);
  if (response?.ok) {
    const { played } = await response.json();
    if (played === undefined) return location.replace(location.pathname);
    bar.value = document.getElementById("played").textContent = played;
  }
  setTimeout(look, POLL_MS);
}

if (bar) setTimeout(look, POLL_MS);
