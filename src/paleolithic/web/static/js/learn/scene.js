/** The real table, showing a lesson's game. Only the lesson's own taps ever reach it. */

import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { action } from "../table/action.js";
import { createBar } from "../table/bar.js";
import { createBoard } from "../table/board.js";
import { discard } from "../table/discard.js";
import { dieFace } from "../table/goods.js";
import { say } from "../table/log.js";
import { skip, wait } from "../table/motion.js";
import { piece } from "../table/pieces.js";
import { createPlayback } from "../table/playback.js";
import { clearDice } from "../table/scenes.js";
import { skill } from "../table/skill.js";
import { pending, watching } from "../table/status.js";

/** @typedef {import("./types.js").Beat} Beat @typedef {import("../table/types.js").Offer} Offer */

/** @type {Record<string, import("../table/types.js").Decision>} */
const DECISIONS = { action, discard, skill };
const BEFORE_ROLL_MILLISECONDS = 350;

/**
 * Lay a die on its site: waiting for a tap, or as it fell.
 * @param {import("../table/types.js").Setting} setting @param {Beat} beat
 */
function layDie(setting, { roll, tap }) {
  clearDice();
  if (!roll) return;
  const site = find(`.site[data-site="${roll.site}"]`);
  const cup = el("div", { class: tap === "roll" ? "cup aside" : "cup" });
  site.append(cup);
  if (tap === "roll") {
    const attributes = { type: "button", "data-tap": "roll", "aria-label": t("Roll it") };
    cup.append(el("button", { ...attributes, class: "rolled waiting" }, dieFace(null)));
    return;
  }
  const sum = el(
    "b",
    {},
    "+",
    piece(setting, 0, "caveman"),
    `${roll.pieces} = ${roll.die + roll.pieces}`,
  );
  cup.append(el("span", { class: "rolled" }, dieFace(roll.die)), sum);
  find(`[data-row="${roll.row}"]`, site).classList.add("lit");
}

/**
 * @param {import("./types.js").Lesson} lesson
 * @param {(place: Element) => unknown} reveal Brings into view where something is about to happen.
 */
export function createScene({ setting, beats, frames, choices, chapters }, reveal) {
  const board = createBoard(setting);
  const bar = createBar(setting);
  let line = "";
  let dieTapped = false;
  /** @type {(() => void) | undefined} */
  let whenPlayed;

  /** @param {Offer} offer @param {unknown} inputs What its sheet is drawn from. */
  function draw(offer, inputs) {
    const { state } = playback;
    board.draw(state, { viewer: 0, ...offer.marks });
    bar.show(offer, state.seat, inputs);
  }

  function drawPlaying() {
    const offer = watching(line, "");
    draw({ ...offer, buttons: offer.buttons?.filter(({ tap }) => tap === "skip") }, null);
  }

  const playback = createPlayback(board, {
    draw: () => whenPlayed && drawPlaying(),
    tell(event, seen) {
      line = event.line;
      say(line);
      if (seen) drawPlaying();
    },
    async beforeRoll() {
      if (!dieTapped) {
        reveal(find(".cup").parentElement ?? find("#map"));
        await wait(BEFORE_ROLL_MILLISECONDS);
      }
      dieTapped = false;
    },
    done() {
      skip(false);
      const resolve = whenPlayed;
      whenPlayed = undefined;
      resolve?.();
    },
  });

  /** What the table offers after the taps made since the last step. @param {number} index @returns {Offer} */
  function offerAt(index) {
    const { at, tap } = beats[index];
    if (tap === "roll") return { ...watching("", "now"), buttons: [] };
    if (!choices[at]) return pending();
    const situation = { setting, state: playback.state, choices: choices[at], wish: null };
    const decision = DECISIONS[playback.state.phase];
    let selection = {};
    for (const earlier of beats.slice(0, index)) {
      if (earlier.at !== at || !earlier.tap) continue;
      selection = decision.tap(situation, selection, earlier.tap.split(" ")) ?? selection;
    }
    return decision.offer(situation, selection);
  }

  return {
    state: () => playback.state,
    playing: () => playback.playing,

    /** Set the table for a beat, whatever it showed before. Gives its offer. @param {number} index */
    set(index) {
      const { at, chapter } = beats[index];
      playback.restart(at, frames.slice(0, at));
      line = `${chapter + 1}/${chapters.length} ${chapters[chapter]}`;
      const offer = { ...offerAt(index), prompt: line };
      draw(offer, index);
      layDie(setting, beats[index]);
      return offer;
    },

    /** Set the table as the lesson leaves it. */
    finish() {
      playback.restart(frames.length, frames);
      draw({ prompt: t("Well done!") }, null);
    },

    /** Play the steps that follow a beat. @param {Beat} beat @returns {Promise<void>} */
    play({ at, until, tap }) {
      clearDice();
      dieTapped = tap === "roll";
      return new Promise((resolve) => {
        whenPlayed = resolve;
        playback.add(frames.slice(at, until));
      });
    },
  };
}
