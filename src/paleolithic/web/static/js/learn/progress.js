/** What this device has learned, and where it left off. */

import { setSetting, setting } from "../settings.js";

/** @param {string} lesson */
export const isLearned = (lesson) => setting(`learned ${lesson}`, false);

/** The beat at which a lesson was left, or 0. @param {string} lesson */
export const placeIn = (lesson) => setting(`place ${lesson}`, 0);

/**
 * The address holds the place for a reload. So the next child at a shared tablet starts afresh.
 * @param {string} lesson @param {number} beat @param {boolean} finished
 */
export function keepPlace(lesson, beat, finished) {
  history.replaceState(null, "", `#${beat}`);
  setSetting(`place ${lesson}`, finished ? 0 : beat);
  if (finished) setSetting(`learned ${lesson}`, true);
}

/** @param {number} last */
export function placeInAddress(last) {
  const beat = Number(location.hash.slice(1));
  return Number.isInteger(beat) && beat >= 0 && beat <= last ? beat : 0;
}
