/** The home page: play at once, continue, or go through the door for grown-ups. */

import { profileNews, quickSeat } from "../profiles/profiles.js";
import { freeCulture } from "../shared/cultures.js";
import { toast } from "../shared/dialogs.js";
import { find } from "../shared/dom.js";
import { address } from "../shared/host.js";
import { t } from "../shared/i18n.js";
import { leaveFor } from "../shared/leaving.js";
import { attempt } from "../shared/players.js";
import { api } from "../shared/transport.js";
import { openRecord } from "./records.js";
import { showOlderGames, showSavedGames } from "./saved-games.js";

/** @type {HTMLDialogElement} */
const grownUps = find("#grown-ups");
/** @type {HTMLInputElement} */
const chooser = find("#record-file");

async function playNow() {
  const { seat, sitAt } = await quickSeat({ name: t("Young Elder"), culture: freeCulture([]) });
  const isFirstGame = find("#saved").hidden;
  const seats = [
    seat,
    { player: isFirstGame ? "gentle" : "easy", culture: freeCulture([seat.culture]) },
  ];
  const { id } = await api("POST", "tables", { rules: {}, seats });
  sitAt(id);
  leaveFor(address(`t/${id}`));
}

async function openChosenFile() {
  const file = chooser.files?.[0];
  chooser.value = "";
  if (file) await openRecord(file);
}

/** Only a server's host has this door, and only while sharing can be turned off. */
const sharing = document.querySelector("#sharing");

async function showSharing() {
  const now = sharing && (await api("GET", "sharing"));
  sharing?.toggleAttribute("hidden", !now.on || now.fixed);
}

sharing?.addEventListener(
  "click",
  attempt(async () => (await import("../shared/invitation.js")).stopSharing().then(showSharing)),
);
find("#open-grown-ups").addEventListener("click", attempt(showSharing));
find("#play-now").addEventListener("click", attempt(playNow));
find("#open-grown-ups").addEventListener("click", () => grownUps.showModal());
grownUps.addEventListener("click", ({ target }) => target === grownUps && grownUps.close());
find("#more-games").addEventListener("click", attempt(showOlderGames));
find("#open-record").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", attempt(openChosenFile));
let showing = Promise.resolve();

/** The big buttons wait for the first answer, or they would move under her finger. */
function showGames() {
  showing = showing
    .then(showSavedGames)
    .catch(({ message }) => toast(message))
    .then(() => find(".cover-play").classList.remove("undecided"));
}

showGames();
profileNews.addEventListener("change", showGames);
// Going back may bring the page from the browser's cache, with an old list.
window.addEventListener("pageshow", (event) => event.persisted && showGames());
