/** The menu of lessons: ticks for those learned, and a way back into the first. */

import { currentProfile } from "../profiles/profiles.js";
import { find } from "../shared/dom.js";
import "../shared/read-aloud.js";
import "./call-back.js";
import { isLearned, placeIn } from "./progress.js";

async function mark() {
  const profile = await currentProfile().catch(() => null);
  for (const tutorial of document.querySelectorAll("[data-lesson]")) {
    const id = tutorial.getAttribute("data-lesson") ?? "";
    find(".done", tutorial).hidden = !isLearned(id, profile);
    const carryOn = tutorial.querySelector("a.carry-on");
    if (!(carryOn instanceof HTMLAnchorElement)) continue;
    const place = placeIn(id, Number(tutorial.getAttribute("data-beats")));
    carryOn.hidden = !place;
    carryOn.hash = String(place);
  }
}

mark();
// Going back may bring the page from the browser's cache.
addEventListener("pageshow", ({ persisted }) => persisted && mark());
