/** The shapes that the server hands to the replay page. */

/** @typedef {[steps: number, bySeat: number[]][]} Series A value for each seat, over time. */

/**
 * @typedef {object} Past A whole game.
 * @property {string} id
 * @property {boolean} finished
 * @property {number[]} yours The seats that this device played.
 * @property {import("../table/types.js").Setting} setting
 * @property {import("../table/types.js").Frame[]} frames
 * @property {number[]} turns For each turn, how many steps came before it.
 * @property {Series} scores
 * @property {{rolled: Record<number, number>, gathered: number, expected: number}[]} dice
 */

/**
 * @typedef {{option: import("../table/types.js").Option, reason: string, chance: number}} Weighed
 * @typedef {{at: number, played: Weighed, other: Weighed}} Comparison
 * @typedef {{remarks: string[], best: Comparison | null, turningPoints: Comparison[], luck: number,
 *   ownChoices: number, othersChoices: number, error: number}} Verdict
 * @typedef {{chances: Series, players: Verdict[]}} Review
 */

export {};
