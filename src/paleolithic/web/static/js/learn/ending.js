/** The end of a lesson: the scores or a cheer, and where to go from there. */

import { api } from "../client.js";
import { openDialog } from "../dialogs.js";
import { drawing, el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { attempt } from "../players.js";
import { announce } from "../speech.js";
import { openScoreSheet } from "../table/end.js";
import { link } from "../table/menu.js";
import { sound } from "../table/sounds.js";

/** @typedef {import("./types.js").Lesson} Lesson */

/** The same two cultures and the same rules, against the easy computer. @param {Lesson} lesson */
function realGame({ setting }) {
  const seats = setting.seats.map((seat, number) => ({
    ...seat,
    player: number ? "easy" : "local",
  }));
  const onclick = attempt(async () => {
    const { id } = await api("POST", "/api/tables", { rules: setting.rules, seats });
    location.assign(`/t/${id}`);
  });
  const label = el("span", {}, t("Play a real game"));
  return el("button", { type: "button", onclick }, drawing("icon-play"), label);
}

/** @param {Lesson} lesson */
function onward(lesson) {
  const { back, mayStart } = lesson.ways;
  if (back) return link(back, "icon-play", t("Back to my table"));
  return mayStart ? realGame(lesson) : link("/join", "icon-device", t("Join a game"));
}

/** @param {Lesson} lesson @param {import("../table/types.js").State} state @param {boolean} news */
export function openEnding(lesson, state, news) {
  const first = onward(lesson);
  first.classList.add("primary");
  const ways = [first, link(lesson.ways.menu, "icon-hint", t("More lessons"))];
  if (state.phase === "over") {
    const table = { id: "", how: "", member: false, links: [], countOut: news };
    openScoreSheet(lesson.setting, state, table);
  } else {
    const cheer = t("Now you know this too!");
    openDialog(
      t("Well done!"),
      el("p", { class: "cheer" }, drawing("animal-qilin"), el("b", { "data-zhuyin": true }, cheer)),
      el("div", { class: "ways", "data-zhuyin": true }),
    );
    if (news) sound("win");
    announce(cheer);
  }
  const dialog = find("dialog[open]");
  fill(find(".ways", dialog), ways);
  first.focus({ preventScroll: true });
  return dialog;
}
