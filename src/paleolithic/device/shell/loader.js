/** Every address is `index.html`. This finds the page that was asked for, and puts it there. */

import { built, language, path, query, readAsset } from "./built.js";
import { keepForOffline, takeNewVersion } from "./offline.js";
import { prepare, show } from "./placing.js";
import { ask, news, start } from "./python.js";
import { keptScreen, screen } from "./screens.js";
import { fulfilled, wanted } from "./wanted.js";

/** @typedef {import("./python.js").Answer} Answer */

const root = document.documentElement;

/** @param {string} name */
const builtPage = (name) => readAsset(`built/${language}/${name}.txt`);

/** A page's path with the part of its query that matters, as the build names it. */
function keyOf(/** @type {Record<string, string>} */ changes = {}) {
  const given = { ...Object.fromEntries(query), ...changes };
  const kept = built.asked.filter((name) => given[name]).map((name) => [name, given[name]]);
  return `${path}?${new URLSearchParams(kept)}`;
}

/** @param {Answer} refusal */
async function refuse(refusal) {
  if (refusal.status === 0) {
    root.dataset.start = refusal.code === "too-old" ? "too-old" : "failed";
    return;
  }
  const page = await prepare(await builtPage("error"));
  await show(page);
  const { explain } = await import("./troubles.js");
  document.querySelector(".error-page p")?.append(explain(refusal));
}

/** @param {string} id @returns {Promise<Answer>} */
async function tableData(id) {
  const table = wanted(id);
  if (table) {
    const made = await ask({ kind: "call", method: "PUT", path: `tables/${id}`, body: table });
    if (made.status !== undefined) return made;
    fulfilled();
    // Firefox asks the user, so this waits until there is something to keep.
    navigator.storage?.persist?.().catch(() => {});
  }
  const kept = path === `t/${id}` && !table && (await keptScreen(id));
  if (kept) screen.view = kept.view;
  return kept ? { value: kept.page } : ask({ kind: "page", path });
}

/** @param {string} id @param {string} hollow */
async function openTable(id, hollow) {
  start();
  const [answer, page] = await Promise.all([tableData(id), builtPage(hollow).then(prepare)]);
  if (!answer.value) return refuse(answer);
  if (hollow === "table") Object.assign(screen, { id, page: answer.value });
  await show(answer.value.html ? await prepare(answer.value.html) : page, answer.value.data);
}

/** @returns {Promise<Answer>} */
async function otherPage() {
  const id = query.get("table") ?? "";
  const usual = id && (await keptScreen(id))?.page.builtIn;
  const name = built.pages[keyOf(usual ? { table: built.anyTable } : {})];
  if (!name) return ask({ kind: "page", path: keyOf() });
  return { value: { html: (await builtPage(name)).replaceAll(built.anyTable, usual ? id : "") } };
}

async function load() {
  const [, id, replay] = path.match(/^t\/([0-9a-f]{32})(\/replay)?$/) ?? [];
  if (id) return openTable(id, replay ? "replay" : "table");
  if (!path) await takeNewVersion();
  const answer = await otherPage();
  return answer.value ? show(await prepare(answer.value.html)) : refuse(answer);
}

/** A page that is kept for Back only reloads (`gate.js`), so its memory is wasted. A browser lets
 * such a page go once it is sent a message. */
function dismissPagesLeft() {
  const pages = new BroadcastChannel("paleolithic-pages");
  pages.onmessage = () => {};
  pages.postMessage("");
}

root.lang = language === "en" ? "en" : "zh-Hant-TW";
news.addEventListener("progress", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  document.querySelector("#starting progress")?.setAttribute("value", detail);
});
if (root.dataset.start === "loading") {
  load().then(keepForOffline, (error) => {
    root.dataset.start = "failed";
    console.warn(error);
  });
  dismissPagesLeft();
}
