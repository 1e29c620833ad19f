/**
 * Keeps one version of the site, whole. The build puts `SITE` before this, at the site's root.
 *
 * The first version fills its cache while the game is played. A later one is installed only once
 * it has every file. The start page is kept last, so a cache that has it has everything.
 */

/** @type {{ version: string, files: Record<string, [sha256: string, bytes: number]> }} */
const { version, files } = Reflect.get(self, "SITE");
const worker = /** @type {any} */ (self);
const home = worker.registration.scope;
const prefix = `paleolithic ${home} `;
const AT_ONCE = 4;

const byUrl = new Map(Object.entries(files).map(([name, about]) => [home + name, about]));
const ourCache = () => caches.open(prefix + version);
/** @param {string} url */
const keptCopy = (url) => caches.match(url, { cacheName: prefix + version }).catch(() => null);
/** @type {Map<string, { response: Promise<Response>, kept: Promise<void> }>} */
const coming = new Map();
/** @type {Promise<void> | null} */
let filling = null;

/** Sent nowhere, its memory is free at once, and not only when this worker ends. The tab shares it.
 * @param {ArrayBuffer} bytes */
function giveUp(bytes) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [bytes]);
  port1.close();
}

/** A captive portal or a half-published site may answer anything.
 * @param {string} url @param {Response} response */
async function isRight(url, response) {
  // Some hosts add to a page, so its hash would never match.
  if (url === home) return response.ok && (await response.text()).includes(`static/${version}/`);
  const bytes = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  giveUp(bytes);
  return btoa(String.fromCharCode(...hash)) === byUrl.get(url)?.[0];
}

/** One download serves the page and the cache. Each clone is one more copy in the tab's memory.
 * @param {string} url */
function download(url) {
  const under = coming.get(url);
  if (under) return under;
  const response = fetch(url, url === home ? { cache: "no-store" } : {});
  const kept = response
    .then(async (first) => {
      let answer = first;
      if (!(await isRight(url, answer.clone()))) {
        answer = await fetch(url, { cache: "reload" });
        if (!(await isRight(url, answer.clone()))) throw new Error(`Not what was built: ${url}`);
      }
      // A start page that was reached by a redirect could not be given back as it is.
      const plain = answer.redirected ? new Response(answer.body, answer) : answer;
      await (await ourCache()).put(url, plain);
    })
    .finally(() => coming.delete(url));
  coming.set(url, { response, kept });
  return { response, kept };
}

async function windows() {
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter((/** @type {any} */ { url }) => isStartPage(url));
}

/** @param {string} url */
const isStartPage = (url) => [home, `${home}index.html`].includes(url.replace(/[?#].*/, ""));

/** It goes on from where it broke off. @param {(share: number) => unknown} report */
async function fill(report, again = true) {
  const cache = await ourCache();
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const size = (/** @type {string[]} */ urls) =>
    urls.reduce((sum, url) => sum + (byUrl.get(url)?.[1] ?? 0), 0);
  const queue = [...byUrl.keys()].filter((url) => !kept.has(url));
  const total = size([...byUrl.keys()]);
  let left = size(queue);
  if (left) report(1 - left / total);

  async function work() {
    for (let url = queue.shift(); url; url = queue.shift()) {
      // Every address holds a hash, so an older version's copy is the same file.
      const older = await caches.match(url);
      await (older ? cache.put(url, older) : download(url).kept);
      left -= size([url]);
      report(1 - left / total);
    }
  }
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  if ((await cache.keys()).filter(({ url }) => url !== home).length < byUrl.size) {
    // In private browsing, WebKit empties a cache that is left alone, and then ignores `put`.
    await caches.delete(prefix + version);
    if (!again) throw new Error("The cache keeps nothing");
    await fill(report, false);
  } else if (!kept.has(home)) await download(home).kept;
}

/** @param {string} state */
async function tell(state, share = 0) {
  for (const page of await windows()) page.postMessage({ state, share });
}

async function fillAndTell() {
  let told = -1;
  const progress = (/** @type {number} */ share) => {
    if (share - told < 0.02) return;
    told = share;
    tell("loading", share);
  };
  await fill(progress).then(
    () => tell("ready", 1),
    () => tell("paused", Math.max(0, told)),
  );
  filling = null;
}

/** With no whole version to go on with, there is nothing to wait for. */
async function install() {
  if (await caches.match(home)) await fill(() => {});
  else await worker.skipWaiting();
}

async function activate() {
  await worker.clients.claim();
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== prefix + version) await caches.delete(name);
  }
}

/** @param {any} page The one that asks, which is at home. */
async function takeOver(page) {
  if ((await windows()).length > 1) page.postMessage({ inUse: true });
  else await worker.skipWaiting();
}

/** @param {any} event @param {string} url */
async function answer(event, url) {
  const kept = await keptCopy(url);
  if (kept || url === home) return kept ?? fetch(event.request);
  const started = download(url);
  const ended = started.kept.catch(() => {});
  event.waitUntil(ended);
  const response = await started.response;
  if (!response.bodyUsed && !response.body?.locked) return response.clone();
  // It has all come, and is on its way into the cache.
  await ended;
  return (await keptCopy(url)) ?? fetch(event.request);
}

/** WebKit asks again at each new <use> for a sprite that it may not keep, and meanwhile shows none.
 * @param {string} url @param {Response} response */
function forGood(url, response) {
  if (!url.endsWith(".svg") || !response.ok) return response;
  const headers = {
    "Content-Type": "image/svg+xml",
    "Cache-Control": "max-age=31536000, immutable",
  };
  return new Response(response.body, { headers });
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === "take over") event.waitUntil(takeOver(event.source));
  else {
    filling ??= fillAndTell();
    event.waitUntil(filling);
  }
};
worker.onfetch = (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  const wanted = mode === "navigate" && isStartPage(url) ? home : url.replace(/#.*/, "");
  if (wanted === home || byUrl.has(wanted))
    event.respondWith(answer(event, wanted).then((response) => forGood(wanted, response)));
};
