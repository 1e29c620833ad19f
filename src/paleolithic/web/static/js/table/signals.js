/** How the table calls for attention: sounds, the title, a banner, speech and passing messages. */

import { toast } from "../dialogs.js";
import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { announce } from "../speech.js";
import { sentences } from "./bar.js";
import { say } from "./log.js";
import { hurried } from "./motion.js";
import { portrait } from "./pieces.js";
import { bringMapIntoView, bringSitesIntoView } from "./sight.js";
import { sound } from "./sounds.js";
import { isMember } from "./status.js";

/** @typedef {import("../client.js").View} View */

const BANNER_MILLISECONDS = 1300;
const title = document.title;
let lastSaid = "";

/** A turn has come to this device. @param {import("./types.js").Setting} setting @param {number} seat */
export function ringTurn(setting, seat) {
  sound("turn");
  bringMapIntoView();
  const ownSite = document.querySelector(".walker")?.closest(".site");
  if (ownSite) bringSitesIntoView([Number(ownSite.getAttribute("data-site"))]);
  if (hurried()) return;
  const words = el(
    "b",
    { "data-zhuyin": true },
    t("It is {name}'s turn.", { name: setting.seats[seat].name }),
  );
  const banner = el("div", { class: "banner" }, portrait(setting, seat), words);
  find("#air").append(banner);
  setTimeout(() => banner.remove(), BANNER_MILLISECONDS);
  addEventListener("pointerdown", () => banner.remove(), { once: true });
}

/**
 * Say each new prompt of a decision once.
 * @param {import("./types.js").Offer | null} offer @param {string | null} [warning]
 */
export function callOut(offer, warning) {
  const tab = offer ? sentences(t("Your turn!"), title) : title;
  if (document.title !== tab) document.title = tab;
  const said = offer ? sentences(offer.prompt, offer.spoken) : "";
  if (offer && said !== lastSaid) {
    say(said);
    announce(sentences(offer.prompt, offer.sheet && warning));
    showMarks(offer.marks ?? {});
  }
  lastSaid = said;
}

/** Bring into view the chosen site, or those that can be chosen. @param {import("./types.js").Marks} marks */
function showMarks({ forecast, reachable = [], piece, site }) {
  if (!forecast && !reachable.length) return;
  bringMapIntoView();
  const origin = piece ? [Number(piece.split(" ")[1])] : [];
  bringSitesIntoView(site === undefined ? [...reachable, ...origin] : [...origin, site]);
}

/** Tell what has changed at the table, other than by a step. @param {View} before @param {View} now */
export function tellNews(before, now) {
  const asked = before.undo && before.you.seats.includes(before.undo.seat);
  if (now.line !== before.line) toast(t("The step was taken back."));
  else if (asked && !now.undo) toast(t("The step stays as it is."));
  if (now.undo && !before.undo) sound("turn");
  if (now.rematch && !before.rematch && isMember(now)) {
    toast(t("A new game is ready. Tap Play again!"));
  }
}
