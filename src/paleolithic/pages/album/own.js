/** What was made on this device with no profile. */

import { setting } from "../shared/settings.js";

/** `crafted` lists them, and `found` says where. @returns {import("./stickers.js").Stickers} */
export function ownStickers() {
  const crafted = setting("crafted", /** @type {string[]} */ ([]));
  const found = setting("found", /** @type {Record<string, object>} */ ({}));
  const ids = Array.isArray(crafted) ? crafted : [];
  return Object.fromEntries(ids.map((id) => [id, { ...found[id] }]));
}
