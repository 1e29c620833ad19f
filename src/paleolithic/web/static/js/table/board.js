/** Draws any position in the page's `board.html`. It needs no connection and plays no step. */

import { drawing, el, find } from "../dom.js";
import { createCommons } from "./commons.js";
import { lacking } from "./goods.js";
import { createMap } from "./map.js";
import { createMarket } from "./market.js";
import { createMats, hand } from "./mats.js";
import { redraw } from "./redraw.js";

/** @typedef {import("./types.js").State} State @typedef {import("./types.js").Marks} Marks */
/** @typedef {ReturnType<typeof createBoard>} Board */

/** @param {import("./types.js").Setting} setting */
export function createBoard(setting) {
  const map = createMap(find("#map"), setting);
  const market = createMarket(find("#market"), setting);
  const mats = createMats(find("#mats"), setting);
  const commons = createCommons(find("#commons"), setting);
  const nearHand = find("#near-hand");
  const board = {
    setting,
    map,
    /** The state that was drawn last. */
    state: setting.opening,

    /** @param {State} state @param {Marks} [marks] */
    draw(state, marks = {}) {
      board.state = state;
      const { goods } = state.players[marks.viewer ?? state.seat];
      map.draw(state, marks, marks.wish ? lacking(goods, setting.cards[marks.wish].cost) : null);
      market.draw(state, marks);
      mats.draw(state, marks);
      commons.draw(state);
      const held = state.players[state.seat].goods;
      const cards = state.standings[state.seat].cards.length;
      redraw(nearHand, [held, cards], () => [
        ...hand(setting, held),
        el("b", { class: "near-goal" }, drawing("icon-craft"), `${cards}/${setting.goal}`),
      ]);
    },
  };
  return board;
}

/**
 * The marks that show one legal decision on the table.
 * @param {import("./types.js").Option} option @returns {Marks}
 */
export function marksFor({ kind, piece, origin, site, card, forecast }) {
  if (kind !== "move") return { card, site, forecast, ghost: kind === "build" ? "hut" : undefined };
  const path = [origin ?? 0, site ?? 0];
  return { walkers: true, piece: `${piece} ${origin}`, site, path, ghost: piece, forecast };
}
