/** The journey's page: what opens when, for whoever is playing. */

import { currentProfile, keepAll } from "../profiles/profiles.js";
import { askWho, whoButton } from "../profiles/who.js";
import { toast } from "../shared/dialogs.js";
import { drawing, fill, find, pageData } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { sound } from "../shared/sounds.js";
import { read } from "./book.js";
import { isOpen, nextChallenge, openChapter, standingOf } from "./progress.js";
import { showCard, showClosed } from "./stop-card.js";
import { isFinished, isReached, trail } from "./trail.js";

/** @import { Profile } from "../profiles/profiles.js" */
/** @import { Chapter, Story } from "./book.js" */
/** @import { Challenge } from "./progress.js" */

/** @type {{story: Story, challenges: Challenge[]}} */
const { story, challenges } = pageData();
const lastChapter = story.chapters[story.chapters.length - 1];
const path = find("#trail");

/** @type {Profile | null} */
let profile = null;
/** Each thing that opens waits for the one before it. @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

/** @param {() => unknown} task */
function inTurn(task) {
  waiting += 1;
  queue = queue
    .then(task)
    .catch(({ message }) => toast(message))
    .finally(() => {
      waiting -= 1;
    });
}

/** A tap does nothing while another is being answered. @param {() => unknown} task */
const tapped = (task) => waiting === 0 && inTurn(task);

/** @param {string} key */
const hasSeen = (key) => Boolean(profile?.kept[key]);

/** If this can't be stored, the pages only open once more on another visit. @param {string[]} keys */
function noteSeen(...keys) {
  const fresh = Object.fromEntries(keys.filter((key) => !hasSeen(key)).map((key) => [key, {}]));
  if (!profile) return;
  Object.assign(profile.kept, fresh);
  return keepAll(profile, fresh).catch(() => {});
}

/** Each of these three gives whether she read to the end. @param {Chapter} chapter */
async function tellStory(chapter, withStart = !hasSeen("story/start")) {
  const start = withStart ? story.start : [];
  const { seen, finished } = await read([
    ...start.map((page) => ({ ...page, title: t("Long, long ago") })),
    ...chapter.pages.map((page) => ({ ...page, title: chapter.title })),
  ]);
  // What is made up is told again before the next chapter, until she has seen it.
  await noteSeen(`story/${chapter.culture}`, ...(seen >= start.length ? ["story/start"] : []));
  return finished;
}

/** @param {Chapter} chapter */
async function tellEnding({ culture, name, ending }) {
  const { finished } = await read(ending.map((page) => ({ ...page, culture, title: name })));
  await noteSeen(`ending/${culture}`);
  return finished;
}

async function tellFinale() {
  sound("win");
  const { finished } = await read(
    story.finale.map((page) => ({ ...page, title: t("The big party") })),
  );
  await noteSeen("story/finale");
  return finished;
}

/** The endings that she has earned and not seen. Gives false if she closed one. */
async function tellWhatIsDue() {
  for (const chapter of story.chapters) {
    const due = isFinished(profile, challenges, chapter) && !hasSeen(`ending/${chapter.culture}`);
    if (due && !(await tellEnding(chapter))) return false;
  }
  const due = isFinished(profile, challenges, lastChapter) && !hasSeen("story/finale");
  return !due || tellFinale();
}

/** Whether somebody is playing, after asking if need be. */
async function knowWho() {
  if (profile) return true;
  profile = await askWho();
  if (profile) draw();
  return profile !== null;
}

/** Gives whether a grown-up opened it. @param {Chapter} chapter @param {string} title */
async function offerToOpen(chapter, title) {
  const next = nextChallenge(profile, challenges)?.title ?? "";
  const why = t("This is further along the path. Your next stop is “{next}”.", { next });
  if ((await showClosed(title, why, true)) !== "open" || !profile) return false;
  await openChapter(profile, chapter.culture);
  draw();
  return true;
}

/** @param {Challenge} challenge */
async function visit(challenge) {
  const chapter = story.chapters.find((each) => each.culture === challenge.culture);
  if (!chapter || !(await knowWho()) || !profile) return;
  const open = isOpen(profile, challenges, challenge);
  if (!open && !(await offerToOpen(chapter, challenge.title))) return;
  if (!hasSeen(`story/${chapter.culture}`) && !(await tellStory(chapter))) return;
  showCard(profile, challenge, chapter.colour);
}

/** @param {Chapter} chapter */
async function visitSign(chapter) {
  const reached = () => isReached(profile, challenges, chapter);
  if (!reached() && !(await knowWho())) return;
  if (!reached() && !(await offerToOpen(chapter, chapter.title))) return;
  await tellStory(chapter, chapter === story.chapters[0] || !hasSeen("story/start"));
}

/** @param {Chapter} chapter @param {string} title @param {() => unknown} tell */
function visitEnd(chapter, title, tell) {
  if (isFinished(profile, challenges, chapter)) return tell();
  const why = t("Pass every stop of “{chapter}” to see this.", { chapter: chapter.title });
  return showClosed(title, why, false);
}

/** @type {import("./trail.js").Taps} */
const taps = {
  stop: (challenge) => tapped(() => visit(challenge)),
  story: (chapter) => tapped(() => visitSign(chapter)),
  ending: (chapter) => tapped(() => visitEnd(chapter, t("Finds"), () => tellEnding(chapter))),
  finale: () => tapped(() => visitEnd(lastChapter, t("The big party"), tellFinale)),
};

/** @param {string} name */
const tappable = (name) => path.querySelector(`[data-tap="${CSS.escape(name)}"]`);

function draw() {
  const focused = document.activeElement?.getAttribute("data-tap") ?? "";
  fill(path, trail(profile, challenges, story, taps));
  /** @type {HTMLElement | null} */ (tappable(focused))?.focus({ preventScroll: true });
  const stars = challenges.flatMap((each) => standingOf(profile, each).stars);
  const count = { won: stars.filter(Boolean).length, all: stars.length };
  const counter = find("#star-count");
  fill(counter, drawing("icon-star"), count.won);
  counter.setAttribute("aria-label", t("Stars: {won} of {all}", count));
  counter.hidden = !profile;
}

/** The challenge that the address names. It is taken out, so that Back does not open it again. */
function takeAsked() {
  const named =
    location.hash === "#next" ? nextChallenge(profile, challenges)?.id : location.hash.slice(1);
  const asked = challenges.find(({ id }) => id === named);
  if (asked) history.replaceState(history.state, "", location.pathname + location.search);
  return asked;
}

async function arrive() {
  try {
    profile = await currentProfile();
  } finally {
    draw();
  }
  const asked = takeAsked();
  const place = asked ? tappable(`challenge ${asked.id}`) : path.querySelector(".walker");
  place?.scrollIntoView({ block: "center" });
  if ((await tellWhatIsDue()) && asked) await visit(asked);
}

function arriveAfresh() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  inTurn(arrive);
}

/** When she has just been asked who she is, the page knows already. @param {Profile | null} now */
function changePlayer(now) {
  const keys = /** @type {const} */ (["id", "name", "culture"]);
  if (keys.some((key) => now?.[key] !== profile?.[key])) inTurn(arrive);
}

history.scrollRestoration = "manual";
fill(find("#who"), whoButton(changePlayer));
addEventListener("hashchange", () => location.hash !== "#content" && arriveAfresh());
addEventListener("pageshow", ({ persisted }) => persisted && arriveAfresh());
inTurn(arrive);
