/** Which profile has which seat, at this device's latest tables. No host is told. */

import { setSetting, setting } from "../shared/settings.js";

/**
 * @typedef {object} SeatNote
 * @property {string} profile Its id, "" for nobody, or `UNDECIDED`.
 * @property {string[]} notHers The exhibits that somebody else made in this seat.
 */

export const UNDECIDED = "?";
const MOST_KEPT = 400;

/** A list of words, because restoring a backup joins such lists. */
function lines() {
  const stored = setting("seated", /** @type {string[]} */ ([]));
  return Array.isArray(stored) ? stored.map(String) : [];
}

/** @param {string} table @param {number} seat @returns {SeatNote | null} */
export function seatNote(table, seat) {
  const line = lines().find((each) => each.startsWith(`${table} ${seat} `));
  if (!line) return null;
  const [profile, ...notHers] = line.split(" ").slice(2);
  return { profile, notHers };
}

/** @param {string} table @param {number} seat @param {SeatNote} note */
export function writeSeatNote(table, seat, { profile, notHers }) {
  const others = lines().filter((each) => !each.startsWith(`${table} ${seat} `));
  const line = [table, seat, profile, ...notHers].join(" ");
  setSetting("seated", [...others.slice(1 - MOST_KEPT), line]);
}

/** The same people sit at a rematch. @param {string} table @param {string} next @param {number[]} seats */
export function keepSeats(table, next, seats) {
  for (const seat of seats) {
    const note = seatNote(table, seat);
    if (note && !seatNote(next, seat)) writeSeatNote(next, seat, { ...note, notHers: [] });
  }
}
