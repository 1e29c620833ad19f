/** Leaving a page. It still takes taps until the next has loaded, and they must make nothing. */

const PATIENCE_MS = 10_000;

/** @type {{ go: () => void, since: number } | null} */
let departure = null;

/** @param {() => void} go */
function depart(go) {
  departure = { go, since: performance.now() };
  go();
}

/** Open another page. @param {string} url */
export const leaveFor = (url) => depart(() => location.assign(url));

/** Open another page, to which Back does not bring this one again. @param {string} url */
export const replaceWith = (url) => depart(() => location.replace(url));

export const reload = () => depart(() => location.reload());

const place = () => location.pathname + location.search;
let shown = "";

/** Give this page another address. @param {string} url */
export function moveTo(url) {
  history.pushState(null, "", url);
  shown = place();
}

/** For a page that may move: browsers load nothing between its addresses, even after a reload. */
export function reloadOnBackAndForward() {
  shown = place();
  window.addEventListener("popstate", () => place() === shown || reload());
}

/** Whether the page is being left. If that has stalled or was stopped, it is tried again. */
export function stillLeaving() {
  if (departure && performance.now() - departure.since > PATIENCE_MS) depart(departure.go);
  return departure !== null;
}

// Back may bring the page from the browser's cache, just as it was left.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) departure = null;
});
