/** The shapes that the server hands to a lesson's page. */

/**
 * @typedef {object} Beat One sentence of the guide's, and what answers it.
 * @property {number} chapter
 * @property {string} says
 * @property {string | null} tap The `data-tap` to find, or null while the child only watches.
 * @property {string | null} picture A drawing for the bubble.
 * @property {string[]} look Selectors of what else is lit.
 * @property {import("../table/types.js").GameEvent | null} roll The gathering whose die lies out.
 * @property {number} at How many steps the table shows.
 * @property {number} until How many it plays up to, once the beat is answered.
 */

/** @typedef {{back: string | null, menu: string, mayStart: boolean}} Ways */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {import("../table/types.js").Setting} setting
 * @property {string[]} chapters
 * @property {Beat[]} beats
 * @property {import("../table/types.js").Frame[]} frames
 * @property {Record<number, import("../table/types.js").Choices>} choices By the count of steps.
 * @property {Ways} ways
 */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

export {};
