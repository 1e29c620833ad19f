/** The shapes that the server's presenter hands to the table. */

/** @typedef {number[]} Goods Five counts: stone, red, black, jade, food. */

/**
 * @typedef {object} Setting What stays the same all through a game.
 * @property {{full: boolean, legend: string | null, finish_round: boolean}} rules
 * @property {number} goal
 * @property {{resources: number, huts: number, village_points: number}} limits
 * @property {number[]} die
 * @property {{name: string, culture: string}[]} seats
 * @property {Record<string, Culture>} cultures
 * @property {Site[]} sites
 * @property {Record<string, Card>} cards
 * @property {Record<string, Legend>} legends
 * @property {Record<string, Layout>} layouts
 * @property {Record<string, string>} notes
 * @property {State} opening
 */

/**
 * @typedef {{name: string, animalName: string, age: number[] | null, ownPoints: number, set: Goods,
 *   setPoints: number, animal: string, emblem: string, colour: string}} Culture
 * @typedef {{number: number, name: string, drawing: string, bestFor: number[],
 *   harvest: {row: number, totals: string, goods: Goods}[]}} Site
 * @typedef {{kind: "artifact" | "village", name: string, drawing: string, cost: Goods,
 *   points: number, exhibit: string, culture?: string, category?: string}} Card
 * @typedef {{name: string, figure: string, drawing: string, uses: number, skill: string[],
 *   gain: Goods, recruit: boolean, rolls: boolean}} Legend
 * @typedef {{width: number, height: number, panel: number[], places: Record<number, number[]>,
 *   paths: {between: number[], d: string}[]}} Layout
 */

/**
 * @typedef {object} State What lies on the table.
 * @property {string} phase
 * @property {number} seat
 * @property {Goods} supply
 * @property {{id: string, site: number, uses: number, cubes: Goods} | null} legend
 * @property {Player[]} players
 * @property {(string | null)[]} artifacts
 * @property {(string | null)[]} villages
 * @property {boolean} lastRound
 * @property {Standing[]} standings
 * @property {number[]} leaders The seats that would win if the game ended now.
 */

/**
 * @typedef {{cavemen: number[], animal: number, huts: number[], goods: Goods}} Player
 * @typedef {object} Standing
 * @property {string[]} cards
 * @property {number} score
 * @property {number[]} points For artifacts, tiles, the player's own culture, and sets.
 * @property {number} own
 * @property {number} sets
 * @property {Goods} nextSet The cards that count toward the next set, by category.
 * @property {number[]} worth What each place in the market would add to the score.
 */

/**
 * @typedef {{kind: string, line: string} & Record<string, any>} GameEvent
 * @typedef {{step: string, seat: number, events: GameEvent[], changes: Record<string, any>}} Frame
 */

/**
 * @typedef {{site: number, pieces: number,
 *   outcomes: {faces: number[], goods: Goods, short: Goods}[]}} Forecast
 * @typedef {{step: string, kind: string, says: string, piece?: string, origin?: number,
 *   site?: number, card?: string, good?: string, pay?: string | null, take?: string | null,
 *   forecast?: Forecast[], ending?: string | null}} Option A legal decision.
 * @typedef {{options: Option[], whyNot?: Record<string, string[]>, excess?: number,
 *   suggested?: Record<string, Goods>}} Choices
 */

/**
 * @typedef {object} Marks What is picked out on the table. Every key is optional.
 * @property {number} [viewer] The seat for which the market shows costs and points.
 * @property {string | null} [wish] A card whose missing goods the map points out.
 * @property {boolean} [walkers] Whether the pieces of the seat to move can be tapped.
 * @property {string} [piece] The piece that is lifted, as `caveman 3`.
 * @property {number[]} [reachable] Sites that can be chosen.
 * @property {number} [site] The chosen site.
 * @property {string} [ghost] The kind of piece that would stand on the chosen site.
 * @property {number[]} [path] The two ends of a footpath that is lit.
 * @property {Forecast[]} [forecast]
 * @property {string[]} [buyable]
 * @property {string} [card] The chosen card.
 * @property {Presence[]} [presence]
 */

/** @typedef {{icon: string, label: string} | null} Presence Who or what plays a seat. */

/**
 * @typedef {object} Situation What a choice is made in.
 * @property {Setting} setting
 * @property {State} state
 * @property {Choices} choices
 * @property {string | null} wish
 */

/**
 * @typedef {object} Selection What the player has tapped so far. Nothing is played until confirmed.
 * @property {Option} [option]
 * @property {string} [piece]
 * @property {string} [card]
 * @property {boolean} [placing] Whether a site for a hut is being chosen.
 * @property {Goods} [back] The resources to put back.
 * @property {string} [refusal] Why the last tap did nothing.
 * @property {{reason: string, card?: string}} [hint] Why the hint chose this, and for which card.
 */

/**
 * @typedef {{tap: string, icon: string, label: string, round?: boolean, off?: boolean}} Button
 * @typedef {object} Offer What the table shows for a selection.
 * @property {string} prompt
 * @property {string} [spoken] What a screen reader adds to the prompt.
 * @property {Marks} [marks]
 * @property {() => import("../dom.js").Child[]} [sheet]
 * @property {Button[]} [buttons]
 * @property {Button} [primary]
 * @property {"mine" | "refusal" | "hint"} [mood]
 * @property {string[]} [steps] What confirming would play.
 */

/**
 * @typedef {object} Decision One kind of decision: how taps select in it, and how that is shown.
 * @property {(situation: Situation, selection: Selection, words: string[]) => Selection | undefined} tap
 * @property {(situation: Situation, selection: Selection) => Offer} offer
 * @property {(situation: Situation, option: Option) => Selection} select
 */

export {};
