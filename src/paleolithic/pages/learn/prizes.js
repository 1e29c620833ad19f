/** What a tutorial leaves in her profile: her place, its tick, and a sticker for each find on screen. */

import { collect } from "../album/collecting.js";
import { addNewStickers } from "../album/new-stickers.js";
import { currentProfile, keep, seatProfile } from "../profiles/profiles.js";
import { toast } from "../shared/dialogs.js";
import { setSetting } from "../shared/settings.js";

/** @import { Tutorial } from "./types.js" */

/** @param {Tutorial} tutorial */
function findsIn({ beats, frames }) {
  const events = beats
    .flatMap(({ at, until }) => frames.slice(at, until))
    .flatMap((each) => each.events);
  return events.flatMap((event) =>
    (event.kind === "Crafted" || event.kind === "Built") && event.seat === 0 ? [event.card] : [],
  );
}

/** @param {Tutorial} tutorial @param {Element} ending Its last dialog. */
export async function award(tutorial, ending) {
  const { setting } = tutorial;
  const [id, key] = [`learn-${tutorial.id}`, `learned/${tutorial.id}`];
  try {
    const profile = await currentProfile();
    if (!profile) setSetting(`learned ${tutorial.id}`, true);
    else if (!profile.kept[key]) await keep(profile, key, {});
    await seatProfile(id, 0, profile);
  } catch (error) {
    return toast(/** @type {Error} */ (error).message);
  }
  const table = { id, line: 0, you: { seats: [0] }, seats: setting.seats };
  collect(table, setting, { standings: [{ cards: findsIn(tutorial) }] });
  await addNewStickers(ending, id, [0]);
}

let keeping = Promise.resolve();

/** On the journey her place is her own, not the device's. @param {Tutorial} tutorial @param {number} beat */
export function keepHerPlace({ id, back, beats }, beat) {
  if (back !== "journey") return;
  const place = { beat: beat < beats.length ? beat : 0 };
  keeping = keeping
    .then(currentProfile)
    .then((profile) => (profile ? keep(profile, `place/${id}`, place) : undefined))
    .catch(() => {}); // She would only go back a sentence or two.
}
