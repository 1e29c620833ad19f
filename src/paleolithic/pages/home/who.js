/** The home page's corner for whoever is playing: her face, and the way to her album. */

import { whoButton } from "../profiles/who.js";
import { find } from "../shared/dom.js";
import { attempt } from "../shared/players.js";

find(".cover-who").prepend(whoButton());
// Only a server's host has this door.
document.querySelector("#everyone")?.addEventListener(
  "click",
  attempt(async () => (await import("../profiles/everyone.js")).openEveryone()),
);
