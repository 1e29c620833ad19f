/** The table as it is played: the server's views, played back in order, and this device's turns. */

import { openTable } from "../client.js";
import { toast } from "../dialogs.js";
import { drawing, el, find } from "../dom.js";
import { markCrafted } from "../exhibit.js";
import { t } from "../i18n.js";
import { setting as preference } from "../settings.js";
import { announce } from "../speech.js";
import { createBar } from "./bar.js";
import { createBoard } from "./board.js";
import { cardSheet } from "./card-sheet.js";
import { drawNotices, isShared, ownSeats, presence, showReaction } from "./company.js";
import { openScoreSheet } from "./end.js";
import { drawRecent, say } from "./log.js";
import { marketOf } from "./market.js";
import { skip, wait } from "./motion.js";
import { createPlayback } from "./playback.js";
import { tappable } from "./redraw.js";
import { sound } from "./sounds.js";
import { finished, howItEnded, isMember, rolling, waiting, watching } from "./status.js";
import { createTurn } from "./turn.js";
import { wishOf } from "./wishes.js";

/** @typedef {import("../client.js").View} View @typedef {import("./types.js").Offer} Offer */
/** @typedef {import("./types.js").Frame} Frame @typedef {ReturnType<typeof openLive>} Live */

/** How long a player's own die waits for a tap before it rolls by itself. */
const ROLL_MILLISECONDS = 1400;

/**
 * @param {{id: string, setting: import("./types.js").Setting,
 *   endLinks?: {label: string, href: string}[]}} page
 */
export function openLive({ id, setting, endLinks = [] }) {
  const root = find("#table");
  const title = document.title;
  const board = createBoard(setting);
  const bar = createBar(setting);
  /** @type {View | undefined} */
  let view;
  let connection = "live";
  let line = find("#prompt").textContent ?? "";
  let dieWaits = false;
  let lastSaid = "";
  /** Whether the end is still to be shown, and if so whether it is news. @type {"" | "old" | "news"} */
  let endToShow = "old";

  const playback = createPlayback(board, {
    draw: show,
    tell(event, seen) {
      line = event.line;
      say(line);
      if (seen) show();
    },
    async beforeRoll({ seat }) {
      if (!view || !ownSeats(view).includes(seat)) return;
      dieWaits = true;
      show();
      await wait(preference("tapToRoll", false) ? Number.POSITIVE_INFINITY : ROLL_MILLISECONDS);
      dieWaits = false;
      show();
    },
    done() {
      // A skip lasts until this device has something to do, also when bots' steps come one by one.
      if (
        !view ||
        view.status !== "playing" ||
        !presence(view)[playback.state.seat]?.icon.includes("robot")
      )
        skip(false);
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
    const before = view;
    view = next;
    for (const [seat, { name }] of next.seats.entries()) setting.seats[seat].name = name;
    const { state } = next;
    const frames = /** @type {Frame[]} */ (next.frames);
    const playing = next.status === "playing";
    const mine = playing && !next.paused && ownSeats(next).includes(state.seat);
    turn.expect(mine ? `${next.line} ${next.steps}` : "");
    markCrafted(next.you.seats.flatMap((seat) => state.standings[seat].cards));
    if (playing) endToShow = "news";
    if (before) tellChanges(before, next);
    if (next.since > 0) {
      playback.add(frames);
    } else {
      const justDealt = !before && frames.every(({ step }) => step.startsWith("draw"));
      playback.restart(justDealt ? 0 : frames.length, frames);
    }
    show();
  }

  /** @param {View} before @param {View} next */
  function tellChanges(before, next) {
    const asked = before.undo && before.you.seats.includes(before.undo.seat);
    if (next.line !== before.line) toast(t("The step was taken back."));
    else if (asked && !next.undo) toast(t("The step stays as it is."));
    if (next.undo && !before.undo) sound("turn");
    if (next.rematch && !before.rematch && isMember(next))
      toast(t("A new game is ready. Tap Play again!"));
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
    const deciding = situation();
    if (deciding) return ["deciding", turn.offer(deciding)];
    if (playback.playing) return dieWaits ? ["rolling", rolling()] : ["watching", watching(line)];
    if (now.status !== "playing") return ["finished", finished(setting, playback.state, now)];
    const offer = waiting(now, playback.state.seat);
    const mine = !now.paused && ownSeats(now).includes(playback.state.seat);
    return ["waiting", mine ? { ...offer, prompt: t("One moment…"), buttons: [] } : offer];
  }

  function show() {
    if (!view) return;
    const { state } = playback;
    const [doing, offer] = activity(view);
    const { selection } = turn;
    const seat = viewer();
    const wish = view.you.seats.includes(seat) ? wishOf(id, seat, state) : null;
    const { card } = selection;
    if (doing !== "deciding" && !turn.sending && card && marketOf(state).includes(card)) {
      const canWish = view.you.seats.includes(seat);
      offer.sheet = () => cardSheet({ setting, state, wish }, card, seat, { canWish });
      offer.marks = { card };
    }
    if (doing === "deciding") explain(offer);
    board.draw(state, { viewer: seat, wish, presence: presence(view), ...offer.marks });
    const mood =
      doing === "deciding" && selection.refusal
        ? "refusal"
        : doing === "deciding" || doing === "rolling"
          ? "mine"
          : "";
    const speaker = doing === "finished" ? state.leaders[0] : state.seat;
    bar.show(
      offer,
      speaker,
      [
        doing === "deciding",
        selection,
        wish,
        state.players[seat],
        state.standings[seat],
        state.legend,
      ],
      mood,
    );
    drawNotices(view, connection);
    drawRecent(setting, playback.frames, playback.shown);
    drawTools(view, doing);
    signal(doing, offer);
    const lastRound = doing !== "finished" && (state.lastRound || view.last_round);
    find("#last-round").hidden = !lastRound;
    Object.assign(root.dataset, {
      doing,
      connection,
      steps: playback.shown,
      phase: state.phase,
      seat: state.seat,
    });
    root.dispatchEvent(new CustomEvent("shown"));
    if (doing === "finished" && endToShow) showScores(endToShow === "news");
  }

  /** Put a refusal in the prompt's place, and a hint's reason above it. @param {Offer} offer */
  function explain(offer) {
    const { refusal, hint } = turn.selection;
    if (refusal) offer.prompt = refusal;
    if (!hint) return;
    const { sheet } = offer;
    offer.spoken = `${hint} ${offer.spoken ?? ""}`;
    offer.sheet = () => [
      el("p", { class: "hint", "data-zhuyin": true }, drawing("icon-hint"), el("span", {}, hint)),
      ...(sheet?.() ?? []),
    ];
  }

  /** @param {View} now @param {string} doing */
  function drawTools(now, doing) {
    const usable = {
      undo: now.you.can_undo && !now.undo && !turn.sending,
      again: doing !== "watching" && lastLook() < playback.shown,
    };
    for (const [tap, on] of Object.entries(usable))
      tappable(tap)?.setAttribute("aria-disabled", String(!on));
    tappable("reactions")?.toggleAttribute(
      "hidden",
      !(now.reactions && isShared(now) && now.you.seats.length),
    );
  }

  /** Say each new prompt, and ring when a turn comes to this device. @param {string} doing @param {Offer} offer */
  function signal(doing, { prompt, spoken }) {
    const mine = doing === "deciding";
    document.title = mine ? `${t("Your turn!")} ${title}` : title;
    if (mine && root.dataset.doing !== doing) {
      sound("turn");
      if (playback.state.phase === "action" && !turn.selection.card) scrollTo({ top: 0 });
    }
    const said = mine || doing === "finished" ? `${prompt} ${spoken ?? ""}`.trim() : "";
    if (said && said !== lastSaid) {
      say(said);
      if (mine)
        announce(
          [turn.selection.hint, prompt, turn.selection.option?.ending].filter(Boolean).join(" "),
        );
    }
    lastSaid = said;
  }

  /** Where "show again" starts: after the viewer's last turn, or else at the start of the last. */
  function lastLook() {
    const frames = playback.frames.slice(0, playback.shown);
    const starts = frames.flatMap(({ events }, index) =>
      events
        .filter(({ kind }) => kind === "TurnBegan")
        .map(({ seat }) => ({ seat, step: index + 1 })),
    );
    const earlier = starts.filter(({ step }) => step < frames.length).slice(-setting.seats.length);
    const own = view ? ownSeats(view) : [];
    let first = earlier.length - 1;
    while (
      first > 0 &&
      !own.includes(earlier[first].seat) &&
      !own.includes(earlier[first - 1].seat)
    )
      first -= 1;
    return earlier[first]?.step ?? frames.length;
  }

  /** @param {boolean} countOut */
  function showScores(countOut) {
    if (!view) return;
    endToShow = "";
    const how = howItEnded(view, playback.frames);
    openScoreSheet(setting, playback.state, {
      id,
      how,
      member: isMember(view),
      links: endLinks,
      countOut,
    });
  }

  return {
    id,
    setting,
    root,
    board,
    client,
    playback,
    turn,
    view: () => view,
    viewer,
    situation,
    show,
    showScores,
    lastLook,
  };
}
