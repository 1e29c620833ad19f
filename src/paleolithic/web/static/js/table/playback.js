/** Plays steps on the board one after another, at a pace that a child can follow. */

import { advance, stateAt } from "./history.js";
import { hurried, skip } from "./motion.js";
import { clearDice, SCENES } from "./scenes.js";

/** @typedef {import("./types.js").Frame} Frame @typedef {import("./types.js").State} State */

/** A screen that is further behind than this, as after a sleep, jumps to the last of them. */
const LONGEST_QUEUE = 60;

/**
 * @param {import("./board.js").Board} board
 * @param {object} hooks
 * @param {(state: State) => void} hooks.draw
 * @param {(event: import("./types.js").GameEvent, seen: boolean) => void} hooks.tell
 * @param {(frame: Frame) => Promise<void>} hooks.beforeRoll
 * @param {() => void} hooks.done Called each time that the last step has been shown.
 */
export function createPlayback(board, { draw, tell, beforeRoll, done }) {
  /** @type {number | null} */
  let jumpTo = null;

  const playback = {
    /** Every step of the game so far. */
    frames: /** @type {Frame[]} */ ([]),
    /** How many of them the table shows. */
    shown: 0,
    state: board.setting.opening,
    playing: false,

    /** @param {Frame[]} frames */
    add(frames) {
      playback.frames.push(...frames);
      run();
    },

    /** Drop what is being shown, and play on from step `count`. @param {number} count @param {Frame[]} [frames] */
    restart(count, frames) {
      if (frames) playback.frames = [...frames];
      jumpTo = count;
      if (playback.playing) skip(true);
      run();
    },
  };

  /** @param {Frame} frame */
  async function play(frame) {
    for (const event of frame.events) {
      if (jumpTo !== null) return;
      if (hurried() || playback.frames.length - playback.shown > LONGEST_QUEUE) {
        tell(event, false);
        continue;
      }
      await SCENES[event.kind]?.(event, {
        board,
        reveal(...keys) {
          playback.state = advance(playback.state, frame, keys);
          draw(playback.state);
        },
        tell: () => tell(event, true),
        beforeRoll: () => beforeRoll(frame),
      });
    }
    playback.state = advance(playback.state, frame);
    playback.shown += 1;
  }

  async function run() {
    if (playback.playing) return;
    playback.playing = true;
    while (jumpTo !== null || playback.shown < playback.frames.length) {
      if (jumpTo === null) {
        if (!hurried()) draw(playback.state);
        await play(playback.frames[playback.shown]);
      } else {
        [playback.shown, jumpTo] = [jumpTo, null];
        playback.state = stateAt(board.setting, playback.frames, playback.shown);
        clearDice();
        skip(false);
      }
    }
    clearDice();
    playback.playing = false;
    done();
  }

  return playback;
}
