/** The score sheet: points counted out row by row, then the winner. */

import { openDialog } from "../dialogs.js";
import { drawing, el, fill } from "../dom.js";
import { listing, t } from "../i18n.js";
import { announce } from "../speech.js";
import { button } from "./bar.js";
import { star } from "./goods.js";
import { say } from "./log.js";
import { link } from "./menu.js";
import { moving, nudge, pop, wait } from "./motion.js";
import { portrait } from "./pieces.js";
import { sound } from "./sounds.js";

/** @typedef {import("./types.js").Setting} Setting @typedef {import("./types.js").State} State */

const LEAVES = ["good-jade", "good-food", "icon-star", "good-red"];
const LEAF_COUNT = 20;
const MOST_TREASURES = 8;

/** @param {Setting} setting @param {State} state */
export function verdict(setting, { leaders }) {
  const names = listing(leaders.map((seat) => setting.seats[seat].name));
  return leaders.length > 1
    ? t("{names} share the title of Great Elder!", { names })
    : t("{name} is the Great Elder!", { name: names });
}

/** @param {Setting} setting @param {State} state */
function scoreTable(setting, { standings }) {
  const sources = [
    ["icon-craft", t("Artifact cards")],
    ["icon-build", t("Village tiles")],
    ["icon-person", t("Own culture")],
    ["icon-check", t("Whole sets")],
  ];
  const rows = sources.map(([icon, label], source) =>
    el(
      "tr",
      { class: "uncounted" },
      el("th", { scope: "row", "data-zhuyin": true }, drawing(icon), el("span", {}, label)),
      standings.map(({ points }) => el("td", {}, points[source])),
    ),
  );
  const heads = setting.seats.map(({ name }, seat) =>
    el(
      "th",
      { scope: "col" },
      drawing("icon-crown", "", "crown"),
      portrait(setting, seat),
      el("span", {}, name),
    ),
  );
  const totals = standings.map((_standing, seat) => el("td", { "data-total": seat }, star(0)));
  const table = el(
    "table",
    { class: "scores" },
    el("thead", {}, el("tr", {}, el("td"), heads)),
    el("tbody", {}, rows),
    el(
      "tfoot",
      {},
      el("tr", {}, el("th", { scope: "row", "data-zhuyin": true }, t("In all")), totals),
    ),
  );
  return { table, rows, heads, totals };
}

/** A winner's animal, crowned, among the things that they made. @param {Setting} setting @param {State} state @param {number} seat */
function triumph(setting, state, seat) {
  const cards =
    state.leaders.length > 1 ? [] : state.standings[seat].cards.slice(0, MOST_TREASURES);
  /** @type {Element[]} */
  const treasures = cards.map((id) => drawing(setting.cards[id].drawing, "", "treasure"));
  const crowned = el("span", { class: "crowned" }, drawing("icon-crown"), portrait(setting, seat));
  treasures.splice(Math.floor(cards.length / 2), 0, crowned);
  return el("span", { class: "triumph" }, treasures);
}

function confetti() {
  const leaves = Array.from({ length: LEAF_COUNT }, (_leaf, index) =>
    el(
      "span",
      { "--across": index / LEAF_COUNT, "--late": Math.random() },
      drawing(LEAVES[index % LEAVES.length]),
    ),
  );
  return el("div", { class: "confetti" }, leaves);
}

/**
 * @param {Setting} setting @param {State} state
 * @param {object} table
 * @param {string} table.id @param {string} table.how How the game came to its end, if unusually.
 * @param {boolean} table.member Whether this device may ask for a rematch.
 * @param {{label: string, href: string}[]} table.links
 * @param {boolean} table.countOut
 */
export async function openScoreSheet(setting, state, { id, how, member, links, countOut }) {
  const { table, rows, heads, totals } = scoreTable(setting, state);
  const winner = el("p", { class: "verdict", "data-zhuyin": true }, t("Counting the points…"));
  const hero = el("div", { class: "hero" }, drawing("icon-crown"));
  const ways = [
    ...links.map(({ label, href }) => link(href, "icon-next", label)),
    ...(member ? [button({ tap: "rematch", icon: "icon-play", label: t("Play again") })] : []),
    link(`/t/${id}/replay`, "icon-chart", t("Look back")),
    link(`/api/tables/${id}/record`, "icon-download", t("Save the record")),
    link("/", "icon-home", t("Back home")),
  ];
  ways[0].classList.add("primary");
  const dialog = openDialog(
    t("Final scores"),
    how && el("p", { class: "muted", "data-zhuyin": true }, how),
    el("div", { class: "podium" }, hero, winner),
    table,
    el("div", { class: "ways", "data-zhuyin": true }, ways),
  );
  dialog.classList.add("score-sheet");
  dialog.addEventListener("click", nudge);

  for (const [source, row] of rows.entries()) {
    if (countOut) await wait(800);
    row.classList.remove("uncounted");
    for (const [seat, { points }] of state.standings.entries()) {
      const soFar = points.slice(0, source + 1).reduce((sum, more) => sum + more);
      totals[seat].replaceChildren(star(soFar));
      if (countOut && points[source]) pop(totals[seat].firstElementChild);
    }
    if (countOut) sound("gain");
  }
  if (countOut) await wait(700);
  for (const seat of state.leaders) {
    for (const cell of [heads[seat], totals[seat]]) cell.classList.add("winner");
  }
  winner.textContent = verdict(setting, state);
  fill(
    hero,
    state.leaders.map((seat) => triumph(setting, state, seat)),
  );
  dialog.dataset.counted = "";
  if (!countOut) return;
  sound("win");
  say(verdict(setting, state));
  announce(verdict(setting, state));
  if (moving()) dialog.append(confetti());
}
