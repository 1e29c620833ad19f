/** The table as it is played: the server's views, played back in order, and this device's turns. */

import { openTable } from "../client.js";
import { find } from "../dom.js";
import { markCrafted } from "../exhibit.js";
import { t } from "../i18n.js";
import { setting as preference } from "../settings.js";
import { createBar } from "./bar.js";
import { createBoard } from "./board.js";
import { cardSheet } from "./card-sheet.js";
import { drawNotices, isBot, isShared, ownSeats, presence, showReaction } from "./company.js";
import { openScoreSheet } from "./end.js";
import { advance, startOfLastTurns } from "./history.js";
import { drawRecent, say } from "./log.js";
import { marketOf } from "./market.js";
import { skip, wait } from "./motion.js";
import { createPlayback } from "./playback.js";
import { tappable } from "./redraw.js";
import { bringMapIntoView } from "./sight.js";
import { callOut, ringTurn, tellNews } from "./signals.js";
import { finished, howItEnded, isMember, pending, waiting, watching } from "./status.js";
import { createTurn } from "./turn.js";
import { wishOf } from "./wishes.js";

/** @typedef {import("../client.js").View} View @typedef {import("./types.js").Offer} Offer */
/** @typedef {import("./types.js").Frame} Frame @typedef {ReturnType<typeof openLive>} Live */

/** How long a player's own die waits for a tap before it rolls by itself. */
const ROLL_MILLISECONDS = 1200;

/**
 * @param {{id: string, setting: import("./types.js").Setting,
 *   endLinks?: {label: string, href: string}[]}} page
 */
export function openLive({ id, setting, endLinks = [] }) {
  const root = find("#table");
  const board = createBoard(setting);
  const bar = createBar(setting);
  /** @type {View | undefined} */
  let view;
  /** As the server has it, which may be ahead of what is shown. */
  let latest = setting.opening;
  let connection = "live";
  let line = find("#prompt").textContent ?? "";
  let dieWaits = false;
  /** Steps before this one have been seen, so their dice wait for nobody. */
  let firstNewStep = 0;
  /** Whether the score sheet is still to open, and whether the end is news. */
  let ending = /** @type {"shown" | "old" | "news"} */ ("old");

  const playback = createPlayback(board, {
    draw: show,
    tell(event, seen) {
      line = event.line;
      say(line);
      if (seen) show();
      if (event.kind === "TurnBegan" && ownStep()) bringMapIntoView();
    },
    async beforeRoll() {
      if (!ownStep()) return;
      dieWaits = true;
      show();
      await wait(preference("tapToRoll", false) ? Number.POSITIVE_INFINITY : ROLL_MILLISECONDS);
      dieWaits = false;
      line = t("The die is rolling…");
      show();
    },
    done() {
      // Bots' steps arrive one by one, and a skip lasts through all of them.
      const botIsNext = view?.status === "playing" && isBot(view.seats[playback.state.seat]);
      if (!botIsNext) skip(false);
      show();
    },
  });
  const turn = createTurn(id, (step) => client.step(step), show);
  const client = openTable(id, {
    onView: receive,
    onConnection(state) {
      connection = state;
      show();
    },
    onReaction: ({ seat, reaction }) => showReaction(setting.seats[seat].name, seat, reaction),
    onGone: () => location.reload(),
  });

  /** @param {View} next */
  function receive(next) {
    if (view) tellNews(view, next);
    /** @type {{frames: Frame[]}} */
    const { frames } = next;
    latest = frames.reduce(
      (was, frame) => advance(was, frame),
      next.since ? latest : setting.opening,
    );
    const justDealt = !view && frames.every(({ step }) => step.startsWith("draw"));
    view = next;
    for (const [seat, { name }] of next.seats.entries()) setting.seats[seat].name = name;
    turn.expect(mayDecide(next, latest.seat) ? `${next.line} ${next.steps}` : "");
    const crafted = next.you.seats.flatMap((seat) => latest.standings[seat].cards);
    markCrafted(crafted.map((card) => setting.cards[card].exhibit));
    if (next.status === "playing") ending = "news";
    if (next.since > 0) playback.add(frames);
    else {
      firstNewStep = 0;
      playback.restart(justDealt ? 0 : frames.length, frames);
    }
    show();
  }

  /** @param {View} now @param {number} seat */
  function mayDecide(now, seat) {
    return now.status === "playing" && !now.paused && ownSeats(now).includes(seat);
  }

  /** Whether the step that is being shown is new, and in a turn of this device's. */
  function ownStep() {
    const frame = playback.frames[playback.shown];
    return Boolean(view && playback.shown >= firstNewStep && ownSeats(view).includes(frame?.seat));
  }

  /** The seat for which the market is shown: the next of this device's to play. */
  function viewer() {
    const { seat } = playback.state;
    const own = view?.you.seats ?? [];
    return own.find((each) => each >= seat) ?? own[0] ?? seat;
  }

  /** What this device must decide just now, if anything. @returns {import("./types.js").Situation | null} */
  function situation() {
    if (!turn.choices || turn.sending || playback.playing) return null;
    const { state } = playback;
    return { setting, state, choices: turn.choices, wish: wishOf(id, state.seat, state) };
  }

  /** @param {View} now @returns {[string, Offer]} */
  function activity(now) {
    const { state } = playback;
    const deciding = situation();
    if (deciding) return ["deciding", turn.offer(deciding)];
    if (dieWaits) return ["rolling", watching(line, "now")];
    if (playback.playing) {
      const rolls = ownStep() && ["gather", "skill-roll"].includes(state.phase);
      return ["watching", watching(line, rolls ? "later" : "")];
    }
    if (now.status !== "playing") return ["finished", finished(setting, state, now)];
    return ["waiting", mayDecide(now, state.seat) ? pending() : waiting(now, state.seat)];
  }

  function show() {
    if (!view) return;
    const { state, frames, shown } = playback;
    // A card that was held up while waiting must not be one tap from being bought.
    const decisionBegins = situation() !== null && root.dataset.doing !== "deciding";
    if (decisionBegins) {
      turn.selection = {};
      skip(false);
    }
    const [doing, offer] = activity(view);
    const deciding = doing === "deciding";
    const seat = viewer();
    const canWish = view.you.seats.includes(seat);
    const wish = canWish ? wishOf(id, seat, state) : null;
    const { card, option } = turn.selection;
    const canBuy = deciding && state.phase === "action";
    if (!canBuy && !turn.sending && card && marketOf(state).includes(card)) {
      offer.sheet = () => cardSheet({ setting, state, wish }, card, seat, { canWish });
      offer.marks = { card };
    }
    board.draw(state, { viewer: seat, wish, presence: presence(view), ...offer.marks });
    const sheetInputs = [
      deciding,
      turn.selection,
      wish,
      state.players[seat],
      state.standings[seat],
    ];
    bar.show(offer, doing === "finished" ? state.leaders[0] : state.seat, sheetInputs);
    drawNotices(view, connection);
    drawRecent(setting, frames, shown);
    drawTools(view);
    find("#last-round").hidden = doing === "finished" || !(state.lastRound || view.last_round);

    if (decisionBegins && canBuy) ringTurn(setting, seat);
    callOut(deciding ? offer : null, option?.ending);
    const { phase } = state;
    Object.assign(root.dataset, { doing, connection, phase, steps: shown, seat: state.seat });
    root.dispatchEvent(new CustomEvent("shown"));
    if (doing === "finished" && ending !== "shown") showScores();
  }

  /** @param {View} now */
  function drawTools(now) {
    const canUndo = now.you.can_undo && !now.undo && !turn.sending;
    const canReact = now.reactions && isShared(now) && now.you.seats.length > 0;
    tappable("undo")?.setAttribute("aria-disabled", String(!canUndo));
    tappable("again")?.setAttribute("aria-disabled", String(lastTurns() === playback.shown));
    tappable("reactions")?.toggleAttribute("hidden", !canReact);
    tappable("mute")?.toggleAttribute("hidden", canReact);
  }

  function lastTurns() {
    const own = view ? ownSeats(view) : [];
    return startOfLastTurns(playback.frames, playback.shown, own, setting.seats.length);
  }

  /** Play the last turns once more. False if there have been none. */
  function showAgain() {
    const start = lastTurns();
    if (start === playback.shown) return false;
    firstNewStep = Math.max(firstNewStep, playback.shown);
    turn.selection = {};
    playback.restart(start);
    return true;
  }

  function showScores() {
    if (!view) return;
    const countOut = ending === "news";
    ending = "shown";
    const how = howItEnded(view, playback.frames);
    const member = isMember(view);
    openScoreSheet(setting, playback.state, { id, how, member, links: endLinks, countOut });
  }

  const parts = { id, setting, root, board, client, playback, turn };
  return { ...parts, view: () => view, viewer, situation, show, showAgain, showScores };
}
