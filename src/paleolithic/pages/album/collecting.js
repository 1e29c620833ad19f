/** Turning what this device's people make at a table into stickers, and taking back what is undone. */

import { allProfiles, currentProfile, profileOf } from "../profiles/profiles.js";
import { seatNote, UNDECIDED, writeSeatNote } from "../profiles/seats.js";
import { albumOf } from "./stickers.js";

/** @import { Card, Setting, View } from "../shared/shapes.js" */
/**
 * @typedef {object} Finds What a table holds, at one moment.
 * @property {string} table
 * @property {number} line
 * @property {{ seat: number, name: string, away: boolean }[]} people This device's.
 * @property {Card[][]} made By seat: the cards that the museum knows.
 */

/** @type {Map<string, { finds: Finds, stored: Promise<boolean> }>} */
const tables = new Map();

/** @param {Card[]} cards */
const exhibitsOf = (cards) => cards.map(({ exhibit }) => exhibit);

/**
 * A seat that nobody was seated in: that of a lesson, an opened record, or a game from before.
 * It is its namesake's. Or, if it is the device's only one, it is from now on whoever's playing.
 * @param {Finds} finds @param {Finds["people"][number]} person
 */
async function guessWhose({ table, people, made }, { seat, name }) {
  const namesake = (await allProfiles()).find((profile) => profile.name === name);
  const profile = namesake ?? (people.length === 1 ? await currentProfile() : null);
  const note = seatNote(table, seat);
  if (!profile || (note && note.profile !== UNDECIDED)) return;
  const notHers = namesake ? (note?.notHers ?? []) : exhibitsOf(made[seat]);
  writeSeatNote(table, seat, { profile: profile.id, notHers });
}

/** A seat's profile, if it has one, and the cards that she made herself.
 * @param {Finds} finds @param {number} seat */
export async function findsOf({ table, made }, seat) {
  const note = seatNote(table, seat);
  const cards = made[seat].filter(({ exhibit }) => !note?.notHers.includes(exhibit));
  const undecided = (note?.profile ?? UNDECIDED) === UNDECIDED;
  return { profile: await profileOf(note?.profile), cards, undecided };
}

/** @param {Finds} finds @param {Finds["people"][number]} person */
async function stickIn(finds, person) {
  const { table, line, made } = finds;
  const { seat, away } = person;
  if ((seatNote(table, seat)?.profile ?? UNDECIDED) === UNDECIDED) await guessWhose(finds, person);
  if (away) {
    const profile = seatNote(table, seat)?.profile ?? UNDECIDED;
    writeSeatNote(table, seat, { profile, notHers: exhibitsOf(made[seat]) });
  }
  const { profile, cards } = await findsOf(finds, seat);
  const album = albumOf(profile);
  /** @type {import("./stickers.js").Stickers} */
  const put = {};
  for (const id of exhibitsOf(cards)) {
    const sticker = album.stickers[id];
    if (!sticker) put[id] = { table, line };
    else if (sticker.table && sticker.table !== table && !sticker.again)
      put[id] = { ...sticker, again: true };
  }
  const standing = exhibitsOf(made.flat());
  const undone = Object.entries(album.stickers)
    .filter(([, each]) => each.table === table && !each.again && line > Number(each.line))
    .map(([id]) => id)
    .filter((id) => !standing.includes(id));
  if (Object.keys(put).length || undone.length) await album.change(put, undone);
}

/** After all that came before. With `anew`, even if nothing has changed.
 * @param {Finds} finds @param {boolean} anew */
function store(finds, anew) {
  const before = tables.get(finds.table);
  const same = !anew && JSON.stringify(before?.finds) === JSON.stringify(finds);
  async function work() {
    if ((await before?.stored) && same) return true;
    for (const person of finds.people) await stickIn(finds, person);
    return true;
  }
  // The next view tries again, and so do the score sheet and the next visit.
  const stored = work().catch(() => false);
  tables.set(finds.table, { finds, stored });
  return stored;
}

/**
 * Call this with each view of a table, and the position that it leads to.
 * @param {Pick<View, "id" | "line"> & { you: { seats: number[] },
 *   seats: { name: string, stand_in?: string | null }[] }} view
 * @param {Setting} setting @param {{ standings: { cards: string[] }[] }} state
 */
export function collect({ id, line, you, seats }, setting, { standings }) {
  const people = you.seats.map((seat) => {
    const { name, stand_in } = seats[seat];
    return { seat, name, away: Boolean(stand_in) };
  });
  // Only a card that the museum knows by name has a fact.
  const made = standings.map(({ cards }) =>
    cards.map((card) => setting.cards[card]).filter(({ fact }) => fact),
  );
  store({ table: id, line, people, made }, false);
}

/** What a table was last seen to hold, once its stickers are stored. Null if they could not be.
 * @param {string} table @param {boolean} [anew] For when a seat has changed hands. */
export async function collected(table, anew = false) {
  const finds = tables.get(table)?.finds;
  return finds && (await store(finds, anew)) ? finds : null;
}
