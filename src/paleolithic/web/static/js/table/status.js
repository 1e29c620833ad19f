/** What the bar offers while this device has nothing to decide. */

import { t } from "../i18n.js";
import { sentences } from "./bar.js";
import { isBot } from "./company.js";
import { verdict } from "./end.js";
import { speedLabels } from "./menu.js";
import { speedName } from "./motion.js";

/** @typedef {import("./types.js").Offer} Offer @typedef {import("../client.js").View} View */

const idle = () => ({ tap: "wait", icon: "icon-clock", label: t("Wait"), off: true });

/**
 * @param {string} line What is happening.
 * @param {"" | "later" | "now"} roll When a die of this device's can be tapped.
 * @returns {Offer}
 */
export function watching(line, roll) {
  return {
    prompt: roll === "now" ? t("Tap the die to roll it!") : line,
    mood: roll ? "mine" : undefined,
    buttons: [
      { tap: "speed", icon: "icon-fast", label: speedLabels()[speedName()] },
      { tap: "skip", icon: "icon-skip", label: t("Skip ahead"), round: true },
    ],
    primary: roll
      ? { tap: "roll", icon: "die-3", label: t("Roll it"), off: roll !== "now" }
      : idle(),
  };
}

/** While a step is on its way, or this device's choices are. @returns {Offer} */
export const pending = () => ({ prompt: t("One moment…"), primary: idle() });

/** @param {import("./types.js").Setting} setting @param {import("./types.js").State} state @param {View} view @returns {Offer} */
export function finished(setting, state, view) {
  return {
    prompt: verdict(setting, state),
    buttons: [{ tap: "scores", icon: "icon-crown", label: t("Final scores") }],
    primary:
      view.rematch && isMember(view)
        ? { tap: "rematch", icon: "icon-play", label: t("Play again") }
        : undefined,
  };
}

/** @param {View} view */
export const isMember = ({ you }) => you.host || you.seats.length > 0;

/** @param {View} view @param {number} number The seat to move. @returns {Offer} */
export function waiting(view, number) {
  const seat = view.seats[number];
  const { name } = seat;
  const primary = idle();
  const away = !isBot(seat) && !seat.connected;
  const prompt = away
    ? t("It is {name}'s turn, but they are not connected.", { name })
    : t("{name} is thinking…", { name });
  if (view.paused) return { prompt: t("It is {name}'s turn.", { name }), primary };
  if (!isMember(view))
    return {
      prompt: sentences(t("You are watching."), prompt),
      primary,
    };
  const help =
    away && view.you.host
      ? [{ tap: "seats", icon: "icon-person", label: t("Seats and table") }]
      : [];
  return { prompt, buttons: help, primary };
}

/** Why a game ended otherwise than at its goal. @param {View} view @param {import("./types.js").Frame[]} frames */
export function howItEnded(view, frames) {
  if (view.status === "ended") return t("The host ended the game, so it is scored as it stands.");
  return frames[frames.length - 1]?.events.find(({ stalled }) => stalled)
    ? t("Nobody could make anything more, so the game is scored as it stands.")
    : "";
}
