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

/**
 * Where showing again starts: at the turns that others have had since one of `own` had theirs, or
 * else at the last turn. Gives `shown` if there has been none.
 * @param {Frame[]} frames @param {number} shown @param {number[]} own @param {number} seats
 */
export function startOfLastTurns(frames, shown, own, seats) {
  let start = shown;
  let turns = 0;
  for (let step = shown - 1; step > 0 && turns < seats; step -= 1) {
    const began = frames[step - 1].events.find(({ kind }) => kind === "TurnBegan");
    if (!began) continue;
    if (own.includes(began.seat)) return turns ? start : step;
    start = step;
    turns += 1;
  }
  return start;
}
