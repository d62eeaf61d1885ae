// Fetches the page again, through the site's own script. Importing that would run it a second time.
export const redraw = () => new Promise((done) => document.dispatchEvent(new CustomEvent("table:outdated", { detail: done })));

export const live = () => document.getElementById("live");
