/** How each unfinished table last looked, so that it is drawn at once while Python starts. */

import { built, language } from "./built.js";
import { readScreen, writeScreen } from "./shelf.js";

/** @typedef {import("../../pages/shared/shapes.js").View} View */

/** A screen is only a copy. One of another version or language is not worth converting. */
const made = `${built.version} ${language}`;

/** This page's table: what its page was given, and a view with every frame.
 * @type {{ id: string, page: any, view: View | null }} */
export const screen = { id: "", page: null, view: null };

let writing = Promise.resolve();

/** @param {string} id */
export async function keptScreen(id) {
  const kept = await readScreen(id).catch(() => null);
  return kept?.made === made && kept.page?.data && kept.view?.frames ? kept : null;
}

/** @param {View} view It follows on from the last. */
export function remember(view) {
  const earlier = screen.view?.frames.slice(0, view.since) ?? [];
  const whole = { ...view, since: 0, frames: [...earlier, ...view.frames] };
  screen.view = whole;
  const kept = view.status === "playing" ? { ...screen, made } : null;
  writing = writing
    .then(() => (screen.view === whole ? writeScreen(screen.id, kept) : undefined))
    .catch(() => {});
}

/** The page has gone on to a rematch, which differs only in its id. @param {string} id */
export function goOnTo(id) {
  const page = { ...screen.page, data: { ...screen.page.data, id } };
  Object.assign(screen, { id, page, view: null });
}

export function forget() {
  screen.view = null;
  return writeScreen(screen.id, null).catch(() => {});
}
