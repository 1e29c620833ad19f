/** The children who play on this device, and what is kept for each. */

import { ownStickers } from "../album/own.js";
import { knowNames } from "../shared/names.js";
import { allSettings, READING, setSetting, setting } from "../shared/settings.js";
import { api } from "../shared/transport.js";
import { seatNote, writeSeatNote } from "./seats.js";

/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {string} culture The built-in culture whose animal she picked.
 * @property {Record<string, any>} kept Her documents, by key.
 */
/** @typedef {{ name: string, culture: string }} Card */

const VERSION = 1;
const MOST_INHERITED = 300;

/** Sends `change` when a profile is made, renamed, deleted or chosen. */
export const profileNews = new EventTarget();

export const tellNews = () => profileNews.dispatchEvent(new Event("change"));

/** The oldest first. @returns {Promise<Profile[]>} */
export async function allProfiles() {
  const { profiles } = await api("GET", "me/profiles");
  knowNames(profiles);
  return profiles;
}

/** Null if she has been deleted. @param {unknown} id @returns {Promise<Profile | null>} */
export async function profileOf(id) {
  if (typeof id !== "string" || !/^[0-9a-f]{32}$/.test(id)) return null;
  const profile = await api("GET", `me/profiles/${id}`).catch((error) =>
    error.status === 404 ? null : Promise.reject(error),
  );
  if (profile) knowNames([profile]);
  return profile;
}

/** Who is playing on this device. @returns {Promise<Profile | null>} */
export async function currentProfile() {
  const id = setting("profile", /** @type {string | null} */ (null));
  if (id !== null) return profileOf(id);
  // Safari erases local storage sooner than a server's cookie.
  const [only, another] = await allProfiles();
  if (!only || another) return null;
  takeOver(only);
  return only;
}

/** Say who is playing from now on: a profile, or nobody. @param {Profile | null} profile */
export async function chooseProfile(profile) {
  const before = await keepReading().catch(() => null);
  if (!profile) setSetting("profile", "");
  else if (profile.id !== before?.id) takeOver(profile);
  tellNews();
}

/** @param {Profile} profile */
function takeOver({ id, kept }) {
  setSetting("profile", id);
  for (const name of READING) {
    const on = kept[`reading/${name}`]?.on;
    if (typeof on === "boolean" && on !== setting(name, false)) setSetting(name, on);
  }
}

/** @returns {[string, { on: boolean }][]} */
const reading = () =>
  READING.map((name) => [`reading/${name}`, { on: Boolean(setting(name, false)) }]);

/** Keep the device's reading settings as those of whoever is playing. Gives her. */
export async function keepReading() {
  const now = reading();
  const profile = await profileOf(setting("profile", ""));
  const changed = now.filter(([key, { on }]) => profile?.kept[key]?.on !== on);
  if (profile) await keepAll(profile, Object.fromEntries(changed));
  return profile;
}

/** @param {Record<string, object>} contents */
const versioned = (contents) =>
  Object.fromEntries(
    Object.entries(contents).map(([key, content]) => [key, { version: VERSION, ...content }]),
  );

/**
 * Store one small JSON object, of at most 2 kB. It is given a `version`.
 * @param {Profile} profile @param {string} key Letters, digits and `_./-`, as `star/jade-earring/2`.
 * @param {object} content
 */
export const keep = (profile, key, content) => keepAll(profile, { [key]: content });

/** @param {Profile} profile @param {Record<string, object>} contents @param {string[]} [dropped] */
export async function keepAll(profile, contents, dropped = []) {
  const kept = versioned(contents);
  if (!Object.keys(kept).length && !dropped.length) return;
  await api("PATCH", `me/profiles/${profile.id}`, { kept, dropped });
  Object.assign(profile.kept, kept);
  for (const key of dropped) delete profile.kept[key];
}

/** The museum's ticks and the tutorials', from before this device had a profile. */
function inheritance() {
  const stickers = Object.entries(ownStickers()).map(([id, each]) => [`sticker/${id}`, each]);
  const learned = Object.entries(allSettings()).map(([name, on]) => [
    on && name.replace(" ", "/"),
    {},
  ]);
  const isTick = /^(sticker|learned)\/[a-z0-9-]{1,60}$/;
  return [...learned, ...stickers]
    .filter(([key]) => isTick.test(String(key)))
    .slice(0, MOST_INHERITED);
}

/** The id of a profile that is about to be made. Trying twice with one id makes one profile. */
export function newProfileId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The first on a device inherits what was done there. @param {Card} card @returns {Promise<Profile>} */
export async function makeProfile(card, id = newProfileId()) {
  const isFirst = (await allProfiles()).every((each) => each.id === id);
  const inherited = isFirst ? inheritance() : [];
  const kept = versioned(Object.fromEntries([...inherited, ...reading()]));
  const profile = await api("PUT", `me/profiles/${id}`, { card, kept });
  // Firefox asks the user, so this waits until there is something to keep.
  navigator.storage?.persist?.().catch(() => {});
  knowNames([profile]);
  tellNews();
  return profile;
}

/** @param {Profile} profile @param {Card} card */
export async function changeProfile(profile, card) {
  await api("PATCH", `me/profiles/${profile.id}`, { card });
  tellNews();
}

/** With all that is kept for her. @param {{ id: string }} profile @param {string} [among] */
export async function deleteProfile({ id }, among = "me/profiles") {
  await api("DELETE", `${among}/${id}`);
  if (setting("profile", "") === id) setSetting("profile", "");
  tellNews();
}

/**
 * Say whose stickers a seat's finds become.
 * @param {string} tableId @param {number} seat @param {Profile | null} profile With null, nobody's.
 */
export async function seatProfile(tableId, seat, profile) {
  writeSeatNote(tableId, seat, { profile: profile?.id ?? "", notHers: [] });
}

/** @param {string} tableId @param {number} seat */
export const profileAt = (tableId, seat) => profileOf(seatNote(tableId, seat)?.profile);

/**
 * Whoever is playing, for the person's seat of a quick game. A game never waits on a profile.
 * @param {{ name: string, culture: string }} usual The seat of somebody who has none.
 */
export async function quickSeat(usual) {
  const profile = await currentProfile().catch(() => null);
  const { name, culture } = profile ?? usual;
  return {
    seat: { player: "local", name, culture },
    /** @param {string} tableId Its first seat is hers. */
    sitAt: (tableId) => profile && seatProfile(tableId, 0, profile),
  };
}
