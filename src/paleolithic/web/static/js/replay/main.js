/** The replay page: a past game on the real table. Nothing here reaches anyone else's screen. */

import { find, pageData } from "../dom.js";
import { listing, t } from "../i18n.js";
import { createBar } from "../table/bar.js";
import { createBoard, marksFor } from "../table/board.js";
import { showDetails } from "../table/details.js";
import { drawRecent, openLog, say } from "../table/log.js";
import { openMenu } from "../table/menu.js";
import { onTap, tappable } from "../table/redraw.js";
import { openCharts } from "./charts.js";
import { fetchReview, openCoach, percent } from "./coach.js";
import { createReel, turnAt } from "./reel.js";

/** @typedef {import("../table/types.js").Offer} Offer @typedef {import("./types.js").Comparison} Comparison */

/** @type {import("./types.js").Past} */
const past = pageData();
const { setting, frames, turns } = past;
const board = createBoard(setting);
const bar = createBar(setting);
const slider = /** @type {HTMLInputElement} */ (find("#slider"));
/** The event being played out. */
let line = "";
/** A moment of the review that is marked on the table. @type {{point: Comparison, idea: boolean, better: boolean} | null} */
let lesson = null;

const reel = createReel(board, past, {
  draw,
  tell(text) {
    line = text;
    say(text);
    drawBar();
  },
});
const { playback } = reel;

function whereWeAre() {
  const { seat, leaders } = playback.state;
  if (playback.shown < frames.length || !past.finished) {
    const [turn, name] = [turnAt(turns, playback.shown), setting.seats[seat].name];
    return t("Turn {turn} of {count}: {name}", { turn, count: turns.length, name });
  }
  const names = listing(leaders.map((each) => setting.seats[each].name));
  return t("The game is over. Highest score: {names}.", { names });
}

/** @returns {Offer} */
function offer() {
  const coach = { tap: "coach", icon: "icon-hint", label: t("Coach") };
  if (lesson) {
    const { point, idea, better } = lesson;
    const { option, chance } = better ? point.other : point.played;
    const values = { step: option.says, chance: percent(chance) };
    const swap = { tap: "swap", icon: "icon-replay", label: better ? t("My step") : t("The idea") };
    return {
      prompt: better
        ? t("The idea: {step}. Chance of winning: {chance}.", values)
        : t("Your step: {step}. Chance of winning: {chance}.", values),
      mood: better ? "hint" : "mine",
      marks: marksFor(option),
      buttons: [
        { tap: "cancel", icon: "icon-close", label: t("Close"), round: true },
        ...(idea ? [swap] : []),
      ],
      primary: coach,
    };
  }
  const [icon, label] = reel.running
    ? ["icon-pause", t("Pause the replay")]
    : ["icon-play", t("Play the game through")];
  return {
    prompt: (playback.playing && line) || whereWeAre(),
    buttons: [
      { tap: "back", icon: "icon-back", label: t("Previous turn"), round: true },
      { tap: "run", icon, label, round: true },
      { tap: "next", icon: "icon-next", label: t("Next turn"), round: true },
    ],
    primary: past.finished ? coach : undefined,
  };
}

function drawBar() {
  bar.show(offer(), playback.state.seat, null);
}

function draw() {
  const atRest = !playback.playing;
  board.draw(playback.state, (atRest && offer().marks) || {});
  drawRecent(setting, frames, playback.shown);
  drawBar();
  slider.hidden = Boolean(lesson);
  slider.value = String(reel.stops.filter((stop) => stop <= reel.target).length - 1);
  slider.setAttribute("aria-valuetext", whereWeAre());
  Object.assign(find("#table").dataset, {
    shown: playback.shown,
    doing: atRest ? "resting" : "playing",
  });
  if (atRest) line = "";
}

/** @param {() => void} wind */
function leavingLesson(wind) {
  lesson = null;
  wind();
  draw();
}

/** @param {Comparison} point @param {boolean} idea */
function teach(point, idea) {
  lesson = { point, idea, better: idea };
  reel.jump(point.at);
  showLesson();
}

function showLesson() {
  draw();
  const { prompt, marks } = offer();
  say(prompt);
  const marked = marks?.card ? `card ${marks.card}` : `site ${marks?.site}`;
  (tappable(marked) ?? find("#map")).scrollIntoView({ block: "center" });
}

/** @type {Record<string, (word: string) => unknown>} */
const DEEDS = {
  back() {
    leavingLesson(reel.back);
    say(whereWeAre());
  },
  next: () => leavingLesson(reel.next),
  run: () => leavingLesson(reel.running ? reel.pause : reel.play),
  cancel: () => leavingLesson(() => reel.jump(reel.target)),
  swap() {
    if (lesson) lesson.better = !lesson.better;
    showLesson();
  },
  card: (id) => showDetails(setting, playback.state, ["museum", setting.cards[id].kind, id]),
  coach: () => openCoach(past, teach),
  charts: () => openCharts(past, (count) => leavingLesson(() => reel.jump(count))),
  log: () => openLog(setting, frames.slice(0, playback.shown)),
  menu: () => openMenu(past.id, null),
  leave: () => location.assign(`/t/${past.id}`),
};

onTap((words) => {
  if (words[0] in DEEDS) DEEDS[words[0]](words[1]);
  else showDetails(setting, playback.state, words);
});
slider.max = String(reel.stops.length - 1);
slider.addEventListener("input", () => reel.jump(reel.stops[slider.valueAsNumber]));
document.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  if (altKey || metaKey || target === slider || document.querySelector("dialog[open]")) return;
  const deed = { ArrowLeft: "back", ArrowRight: "next", Escape: "cancel" }[key];
  if (deed) DEEDS[deed]("");
});

reel.jump(reel.stops[0]);
if (past.finished) fetchReview(past);
