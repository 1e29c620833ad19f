/** How far a child has come on the journey, and setting out on a challenge. */

import { keep, seatProfile } from "../profiles/profiles.js";
import { address } from "../shared/host.js";
import { leaveFor } from "../shared/leaving.js";
import { api } from "../shared/transport.js";

/** @import { Profile } from "../profiles/profiles.js" */
/**
 * @typedef {{id: string, culture: string, kind: "guided" | "errand" | "puzzle" | "match",
 *   title: string, brief: string, tip: string, note: string, drawing: string, minutes: number,
 *   aims: string[], rivals: {name: string, drawing: string}[], canEase: boolean,
 *   plays: {name: string, drawing: string} | null,
 *   tutorial: string}} Challenge
 * @typedef {{tries: number, midway: {table?: string, answers?: boolean[], hints?: number} | null}} Tries
 */

const TRIES_BEFORE_HELP = 2;

/** @param {Profile | null} profile @param {Challenge} challenge @returns {Tries} */
export function triesOf(profile, { id }) {
  const { tries = 0, midway = null } = profile?.kept[`challenge/${id}`] ?? {};
  return { tries, midway };
}

/** Where she left a guided game, or 0. @param {Profile | null} profile @param {string} tutorial */
const beatIn = (profile, tutorial) => Number(profile?.kept[`place/${tutorial}`]?.beat ?? 0);

/** @param {Profile | null} profile @param {Challenge} challenge */
export function standingOf(profile, challenge) {
  const { id, tutorial, aims } = challenge;
  const keys = aims.map((_aim, star) => (tutorial ? `learned/${tutorial}` : `star/${id}/${star}`));
  const stars = keys.map((key) => Boolean(profile?.kept[key]));
  const { tries, midway } = triesOf(profile, challenge);
  const left = midway ?? beatIn(profile, tutorial);
  const [passed] = stars;
  const struggling = !passed && tries >= TRIES_BEFORE_HELP;
  return { stars, passed, midway: Boolean(left), struggling };
}

/**
 * A challenge opens when the one before it is passed, or when a grown-up opens its chapter.
 * @param {Profile | null} profile @param {Challenge[]} challenges @param {Challenge} challenge
 */
export function isOpen(profile, challenges, challenge) {
  const before = challenges[challenges.indexOf(challenge) - 1];
  if (!before || profile?.kept[`opened/${challenge.culture}`]) return true;
  return [before, challenge].some((each) => standingOf(profile, each).passed);
}

/** The first that she has not passed. @param {Profile | null} profile @param {Challenge[]} challenges */
export const nextChallenge = (profile, challenges) =>
  challenges.find((each) => !standingOf(profile, each).passed) ?? null;

/** @param {Profile} profile @param {string} culture */
export const openChapter = (profile, culture) => keep(profile, `opened/${culture}`, {});

/** @param {Profile} profile @param {Challenge} challenge @param {Tries} tries */
export const keepTries = (profile, { id }, tries) => keep(profile, `challenge/${id}`, tries);

/** A star is hers for good. @param {Profile} profile @param {Challenge} challenge @param {boolean[]} won */
export async function keepStars(profile, challenge, won) {
  const { stars } = standingOf(profile, challenge);
  for (const [star, isWon] of won.entries()) {
    if (isWon && !stars[star]) await keep(profile, `star/${challenge.id}/${star}`, {});
  }
}

/** A grown-up may have deleted it. @param {string} table */
async function isSaved(table) {
  /** @type {{tables: {id: string}[]}} */
  const { tables } = await api("GET", "me/tables?limit=200");
  return tables.some(({ id }) => id === table);
}

/** @param {Profile} profile @param {string} table */
async function sitAt(profile, table) {
  await seatProfile(table, 0, profile);
  leaveFor(address(`t/${table}`));
}

/** Play a challenge, or carry on with it. @param {Profile} profile @param {Challenge} challenge */
export async function begin(profile, challenge, { afresh = false, gentler = false } = {}) {
  const { id, kind, tutorial } = challenge;
  if (kind === "guided") {
    const beat = afresh ? 0 : beatIn(profile, tutorial);
    return leaveFor(`${address(`learn/${tutorial}?next=journey`)}#${beat}`);
  }
  const { tries, midway } = triesOf(profile, challenge);
  const left = midway?.table && (await isSaved(midway.table)) ? midway.table : null;
  if (midway && (afresh || gentler)) {
    await keepTries(profile, challenge, { tries: tries + 1, midway: null });
    if (left) await api("DELETE", `tables/${left}`);
  } else if (left) return sitAt(profile, left);
  if (kind === "puzzle") return leaveFor(address(`journey/${id}`));
  const table = await api("POST", "challenges", { challenge: id, name: profile.name, gentler });
  return sitAt(profile, table.id);
}
