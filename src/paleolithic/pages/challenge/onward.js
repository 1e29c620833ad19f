/** The way from the end of a game to the journey's next challenge. */

import { nextChallenge } from "../journey/progress.js";
import { currentProfile } from "../profiles/profiles.js";
import { drawing, el } from "../shared/dom.js";
import { address } from "../shared/host.js";
import { t } from "../shared/i18n.js";
import { loadStyles } from "../shared/styles.js";
import { api } from "../shared/transport.js";

/** With null, the path works out which is next. @param {import("../journey/progress.js").Challenge | null} next */
export function onward(next) {
  loadStyles("pages/challenge/onward.css");
  const words = next
    ? [el("small", {}, t("Next challenge")), el("span", {}, next.title)]
    : [el("span", {}, t("On with the journey"))];
  const href = `${address("journey")}#${next?.id ?? "next"}`;
  return el(
    "a",
    { class: "button onward", href, "data-tap": "onward" },
    drawing(next?.drawing ?? "scenery-compass"),
    el("span", { class: "words" }, words),
    drawing("icon-next"),
  );
}

/** Add it to an ordinary game's score sheet, for whoever is playing. @param {Element} sheet */
export async function addNextChallenge(sheet) {
  const [profile, { challenges }] = await Promise.all([currentProfile(), api("GET", "challenges")]);
  const next = nextChallenge(profile, challenges);
  if (next) sheet.querySelector(".ways > .primary")?.after(onward(next));
}
