/** One collection, shown by the album and ticked in the museum: a profile's, or the device's own. */

import { currentProfile, keepAll } from "../profiles/profiles.js";
import { setSetting } from "../shared/settings.js";
import { ownStickers } from "./own.js";

/**
 * @typedef {object} Sticker One that was carried over says nothing more.
 * @property {string} [table] Where she first made it.
 * @property {number} [line] That table's count of undos at the time.
 * @property {boolean} [again] Whether she has made it elsewhere too, so that no undo takes it.
 * @property {boolean} [seen] Whether the album has shown it off.
 */
/** @typedef {Record<string, Sticker>} Stickers By the id of an artifact's or a village's exhibit. */
/** @typedef {{ stickers: Stickers, change: (put: Stickers, gone?: string[]) => Promise<void> }} Album */

const PREFIX = "sticker/";

/** @param {Stickers} put @param {string[]} gone */
async function changeOwn(put, gone = []) {
  const entries = Object.entries({ ...ownStickers(), ...put }).filter(([id]) => !gone.includes(id));
  setSetting("found", Object.fromEntries(entries.filter(([, sticker]) => sticker.table)));
  setSetting(
    "crafted",
    entries.map(([id]) => id),
  );
}

/** @param {import("../profiles/profiles.js").Profile | null} profile @returns {Album} */
export function albumOf(profile) {
  if (!profile) return { stickers: ownStickers(), change: changeOwn };
  const hers = Object.entries(profile.kept).filter(([key]) => key.startsWith(PREFIX));
  return {
    stickers: Object.fromEntries(hers.map(([key, each]) => [key.slice(PREFIX.length), each])),
    change(put, gone = []) {
      const contents = Object.entries(put).map(([id, sticker]) => [PREFIX + id, sticker]);
      const dropped = gone.map((id) => PREFIX + id);
      return keepAll(profile, Object.fromEntries(contents), dropped);
    },
  };
}

/** What whoever is playing has made, in any game. Nothing, if her profile can't be reached. */
export async function craftedIds() {
  const album = await currentProfile().then(albumOf, () => null);
  return new Set(Object.keys(album?.stickers ?? {}));
}
