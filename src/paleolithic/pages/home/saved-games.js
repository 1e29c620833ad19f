/** The saved games: their list, and the latest unfinished one on the cover. */

import { isLearned } from "../learn/progress.js";
import { currentProfile } from "../profiles/profiles.js";
import { seatNote, UNDECIDED } from "../profiles/seats.js";
import { portrait } from "../shared/cultures.js";
import { confirmed } from "../shared/dialogs.js";
import { drawing, el, fill, find } from "../shared/dom.js";
import { address } from "../shared/host.js";
import { language, listing, t } from "../shared/i18n.js";
import { knowNames } from "../shared/names.js";
import { attempt } from "../shared/players.js";
import { api } from "../shared/transport.js";

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} status
 * @property {number} updated
 * @property {boolean} host
 * @property {boolean} [damaged] It can only be deleted.
 * @property {number} steps
 * @property {string | Record<string, string>} edition_name
 * @property {import("../shared/shapes.js").Setting["rules"]} rules
 * @property {{ name: string, culture: string | null, player: string, score: number }[]} seats
 */

/** @import { Profile } from "../profiles/profiles.js" */

const PAGE = 6;
const MOST_LISTED = 200;
const list = find(".saved-games");
const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
let shown = PAGE;

/** @param {SavedGame} game */
const isFinished = (game) => game.status === "over" || game.status === "ended";

/** @param {SavedGame} game */
async function remove(game) {
  knowNames(game.seats);
  const names = listing(game.seats.map((seat) => seat.name).filter(Boolean));
  const detail = t("The game of {names}, last played {when}, will be gone for good.", {
    names,
    when: when.format(game.updated * 1000),
  });
  if (!(await confirmed(t("Delete this game?"), t("Delete"), game.damaged ? "" : detail))) return;
  await api("DELETE", `tables/${game.id}`);
  await showSavedGames();
}

/** @param {SavedGame} game */
function savedGame(game) {
  const finished = isFinished(game);
  const seats = game.seats.map((seat) =>
    el(
      "li",
      {},
      portrait(seat.culture),
      el("span", {}, seat.name || t("Empty seat")),
      game.status !== "waiting" && el("strong", {}, seat.score),
    ),
  );
  const rules = game.rules.full ? t("Full rules") : t("Basic rules");
  const open = el(
    "a",
    { class: "button", href: address(`t/${game.id}`) },
    drawing(finished ? "icon-crown" : "icon-play"),
    el("span", { "data-zhuyin": true }, finished ? t("See the scores") : t("Carry on")),
  );
  const discard = el(
    "button",
    {
      type: "button",
      class: "round quiet",
      "aria-label": t("Delete"),
      onclick: attempt(() => remove(game)),
    },
    drawing("icon-trash"),
  );
  const about = game.damaged
    ? t("This saved game is damaged, and can't be opened. Your other games are safe.")
    : `${when.format(game.updated * 1000)} · ${rules}`;
  return el(
    "li",
    { class: "panel", "data-table": game.id },
    el("small", { class: "muted" }, about),
    el("ul", {}, seats),
    el("div", { class: "actions" }, !game.damaged && open, game.host && discard),
  );
}

/** A game that only other children sit at is not hers. @param {Profile | null} profile @param {SavedGame} game */
function isFor(profile, { id, seats }) {
  const seated = seats.map((_seat, seat) => seatNote(id, seat)?.profile);
  const children = seated.filter((each) => each && each !== UNDECIDED);
  return !profile || children.length === 0 || children.includes(profile.id);
}

/** For a new child, or one who is on her way. @param {Profile | null} profile @param {SavedGame[]} games */
function journeyWords(profile, games) {
  if (profile?.kept["story/finale"]) return "";
  if (profile?.kept["story/start"]) return t("On with the journey");
  return games.length === 0 && !isLearned("basics", profile) ? t("Start here") : "";
}

/**
 * An unfinished game takes the main button from Play now, and failing that the journey may.
 * @param {SavedGame | undefined} game @param {string} journey The words on its button, if so.
 */
function offerToContinue(game, journey) {
  const [onward, setOut, anew] = ["#continue", "#set-out", "#play-now"].map((id) => find(id));
  onward.hidden = !game;
  setOut.hidden = Boolean(game) || !journey;
  fill(find("span", setOut), journey);
  anew.classList.toggle("primary", !game && !journey);
  fill(find("span", anew), game ? t("New game") : t("Play now"));
  if (!game) return;
  onward.setAttribute("href", address(`t/${game.id}`));
  fill(
    find(".faces", onward),
    game.seats.map((seat) => portrait(seat.culture)),
  );
}

/** @param {number} offset @returns {Promise<SavedGame[]>} */
async function savedFrom(offset) {
  return (await api("GET", `me/tables?limit=${PAGE + 1}&offset=${offset}`)).tables;
}

export async function showSavedGames() {
  const offsets = Array.from({ length: shown / PAGE }, (_, page) => page * PAGE);
  const pages = await Promise.all(offsets.map(savedFrom));
  const games = pages.flatMap((page) => page.slice(0, PAGE));
  fill(list, games.map(savedGame));
  find("#saved").hidden = games.length === 0;
  const more = pages[pages.length - 1].length > PAGE;
  find("#more-games").hidden = !more;
  const lookFurther = more && games.every(isFinished);
  /** @type {SavedGame[]} */
  const known = lookFurther ? (await api("GET", `me/tables?limit=${MOST_LISTED}`)).tables : games;
  const profile = await currentProfile().catch(() => null);
  const hers = known.filter((game) => isFor(profile, game));
  offerToContinue(
    hers.find((game) => !isFinished(game)),
    journeyWords(profile, hers),
  );
}

export async function showOlderGames() {
  shown += PAGE;
  await showSavedGames();
}
