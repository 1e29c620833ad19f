/** Any earlier position, from the opening and what each step changed. */

/** @typedef {import("./types.js").State} State @typedef {import("./types.js").Frame} Frame */

/**
 * The state after a step, or with only some of its changes.
 * @param {State} state @param {Frame} frame @param {string[]} [keys] @returns {State}
 */
export function advance(state, { changes }, keys = Object.keys(changes)) {
  const shown = keys.filter((key) => key in changes).map((key) => [key, changes[key]]);
  const { players = {}, ...rest } = Object.fromEntries(shown);
  return { ...state, ...rest, players: state.players.map((old, seat) => players[seat] ?? old) };
}

/**
 * The state after the first `count` steps.
 * @param {import("./types.js").Setting} setting @param {Frame[]} frames @param {number} count
 */
export function stateAt(setting, frames, count) {
  return frames.slice(0, count).reduce((state, frame) => advance(state, frame), setting.opening);
}
