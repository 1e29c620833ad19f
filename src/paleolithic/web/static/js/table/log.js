/** The story of the game: its last lines beside the mats, all of it in a dialog, and for the ear. */

import { openDialog } from "../dialogs.js";
import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { cultureOf, portrait } from "./pieces.js";
import { redraw } from "./redraw.js";

/** @typedef {import("./types.js").Setting} Setting @typedef {import("./types.js").Frame} Frame */

const RECENT_STEPS = 14;
const MOST_ANNOUNCED = 30;

/** The lines of each turn, the latest turn first. @param {Frame[]} frames */
function turnsOf(frames) {
  /** @type {{seat: number, lines: string[]}[]} */
  const turns = [];
  let fresh = true;
  for (const { seat, events } of frames) {
    for (const { kind, line } of events) {
      if (kind === "TurnBegan") fresh = true;
      else if (fresh) {
        turns.push({ seat, lines: [line] });
        fresh = false;
      } else turns[turns.length - 1].lines.push(line);
    }
  }
  return turns.reverse();
}

/** @param {Setting} setting @param {Frame[]} frames */
function story(setting, frames) {
  return turnsOf(frames).map(({ seat, lines }) =>
    el(
      "div",
      { class: "told", "--colour": cultureOf(setting, seat).colour },
      portrait(setting, seat),
      el(
        "div",
        {},
        lines.map((line) => el("p", {}, line)),
      ),
    ),
  );
}

/** @param {Setting} setting @param {Frame[]} frames */
export function openLog(setting, frames) {
  const told = story(setting, frames);
  openDialog(
    t("What has happened"),
    el("div", { class: "log", tabindex: 0, role: "group", "aria-label": t("Log") }, told),
  );
}

/** @param {Setting} setting @param {Frame[]} frames @param {number} shown */
export function drawRecent(setting, frames, shown) {
  const recent = frames.slice(Math.max(0, shown - RECENT_STEPS), shown);
  redraw(find("#recent"), [shown, recent.map(({ step }) => step)], () =>
    turnsOf(recent).flatMap(({ seat, lines }) =>
      lines.reverse().map((line) => el("p", { "--colour": cultureOf(setting, seat).colour }, line)),
    ),
  );
}

/** Have a screen reader say something. @param {string} text */
export function say(text) {
  const announcer = find("#announcer");
  announcer.append(el("p", {}, text));
  while (announcer.children.length > MOST_ANNOUNCED) announcer.firstElementChild?.remove();
}
