/** The calls about profiles, answered with no Python. `server/profiles.py` answers the same. */

import { animalOf } from "../../pages/profiles/animals.js";
import { ApiError } from "../../pages/shared/api-error.js";
import { t } from "../../pages/shared/i18n.js";
import { NAME_LENGTH } from "../../pages/shared/players.js";
import { readDocuments, reviseDocuments } from "./shelf.js";

/** @typedef {Record<string, any>} Contents An owner's documents, by key. */
/** @typedef {{ card?: any, kept?: Contents, dropped?: string[] }} Changes */

const CARDS = "profiles";
const VERSION = 1;
const MOST_PROFILES = 40;
const MOST_DOCUMENTS = 1000;
const DOCUMENT_BYTES = 2000;
const ID = /^[0-9a-f]{32}$/;
const KEY = /^[\w./-]{1,100}$/;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** @param {string} id */
const ownerOf = (id) => `profile ${id}`;

const noSuchProfile = () =>
  new ApiError(404, "no-such-profile", t("This player has been deleted."));

/** @param {unknown} name */
const tidy = (name) => (typeof name === "string" ? name.replace(UNPRINTABLE, "").trim() : "");

/** @param {string} owner @returns {Promise<Contents>} */
async function contentsOf(owner) {
  return Object.fromEntries((await readDocuments(owner)).map(({ key, content }) => [key, content]));
}

/** A backup may have held anything, and a damaged card must not cost her the rest.
 * @param {string} id @param {any} card */
async function whole(id, card) {
  const { culture, nickname } = animalOf(card.culture);
  const name = [...tidy(card.name)].slice(0, NAME_LENGTH).join("") || nickname;
  return { id, name, culture, kept: await contentsOf(ownerOf(id)) };
}

async function every() {
  const cards = Object.entries(await contentsOf(CARDS)).filter(([id]) => ID.test(id));
  cards.sort(([, a], [, b]) => a.made - b.made);
  return { profiles: await Promise.all(cards.map(([id, card]) => whole(id, card))) };
}

/** @param {string} id */
async function read(id) {
  const card = (await contentsOf(CARDS))[id];
  if (!card) throw noSuchProfile();
  return whole(id, card);
}

/** @param {any} card */
function checkedCard({ name, culture }) {
  const named = tidy(name) && [...name].length <= NAME_LENGTH;
  if (named && animalOf(culture).culture === culture)
    return { version: VERSION, name: tidy(name), culture };
  throw new ApiError(
    422,
    "bad-profile",
    t("A player needs a nickname and one of the six animals."),
  );
}

/** @param {string} key @param {any} content */
function checkDocument(key, content) {
  if (!KEY.test(key)) throw new ApiError(422, "bad-request", `kept: ${key}: ${KEY}`);
  if (!Number.isInteger(content?.version))
    throw new ApiError(422, "bad-document", t("That can't be kept: it has no version."));
  if (new Blob([JSON.stringify(content)]).size > DOCUMENT_BYTES) {
    const size = DOCUMENT_BYTES / 1000;
    const message = t("That is too large. The limit is {size} KB.", { size });
    throw new ApiError(422, "document-too-large", message);
  }
}

/** @param {string} id @param {Changes} changes @param {boolean} mayMake */
async function change(id, { card, kept = {}, dropped = [] }, mayMake) {
  const checked = (card || mayMake) && checkedCard(card ?? {});
  for (const [key, content] of Object.entries(kept)) checkDocument(key, content);
  const refusal = await reviseDocuments([CARDS, ownerOf(id)], (cards, hers) => {
    if (!cards.has(id) && !mayMake) return noSuchProfile();
    if (!cards.has(id) && cards.size >= MOST_PROFILES) {
      const count = MOST_PROFILES;
      const message = t("There are {count} players already. Delete one first.", { count });
      return new ApiError(429, "too-many-profiles", message);
    }
    if (new Set([...hers.keys(), ...Object.keys(kept)]).size > MOST_DOCUMENTS) {
      const message = t("No more can be kept: the limit is {count}.", { count: MOST_DOCUMENTS });
      return new ApiError(429, "too-many-documents", message);
    }
    if (checked) cards.set(id, { made: Date.now() / 1000, ...cards.get(id), ...checked });
    for (const [key, content] of Object.entries(kept)) hers.set(key, content);
    for (const key of dropped) hers.delete(key);
    return null;
  });
  if (refusal) throw refusal;
}

/** @param {string} id */
function remove(id) {
  return reviseDocuments([CARDS, ownerOf(id)], (cards, hers) => {
    cards.delete(id);
    hers.clear();
  });
}

/** @param {string} method @param {string | undefined} id @param {any} body */
export async function answerAboutProfiles(method, id, body) {
  if (id === undefined) return every();
  if (!ID.test(id)) throw new ApiError(422, "bad-request", `id: ${ID}`);
  if (method === "DELETE") await remove(id);
  else if (method !== "GET") await change(id, body, method === "PUT");
  return method === "GET" || method === "PUT" ? read(id) : null;
}
