/** Scrolling to what matters, on a screen that is too small for the whole table. */

import { find } from "../dom.js";

const ROOM = 6;

// Asking the browser how far it has scrolled would make it lay the page out in mid-tap.
let scrolled = false;
addEventListener("scroll", () => {
  scrolled = scrollY > 0;
});

/** On a phone, scroll back to the map if most of it is out of sight. */
export function bringMapIntoView() {
  if (scrolled && find("#map").getBoundingClientRect().bottom < innerHeight / 2)
    scrollTo({ top: 0 });
}

/** Scroll as little as shows these sites clear of the bar. The last matters most. @param {number[]} numbers */
export function bringSitesIntoView(numbers) {
  requestAnimationFrame(() => {
    const dock = find("#dock");
    const covered = getComputedStyle(dock).position === "relative" ? 0 : dock.offsetHeight + ROOM;
    for (const number of numbers) {
      const site = find(`.site[data-site="${number}"]`);
      site.style.scrollMarginBottom = `${covered}px`;
      site.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  });
}
