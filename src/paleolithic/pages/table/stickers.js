/** The table's way to the album. It loads after the table is drawn, and never for a watcher. */

/** @import { Setting, State, View } from "../shared/shapes.js" */

/** @type {Promise<unknown>} */
let told = Promise.resolve();

/** Views are passed on in order. If the scripts can't be had, the next visit collects.
 * @param {View} view @param {Setting} setting @param {State} state */
export function collectStickers(view, setting, state) {
  if (!view.you.seats.length) return;
  told = Promise.all([import("../album/collecting.js"), told])
    .then(([{ collect }]) => collect(view, setting, state))
    .catch(() => {});
}

/** @param {Element} sheet @param {View} view */
export function showNewStickers(sheet, { id, you }) {
  if (!you.seats.length) return;
  Promise.all([import("../album/new-stickers.js"), told])
    .then(([{ addNewStickers }]) => addNewStickers(sheet, id, you.seats))
    .catch(() => {});
}
