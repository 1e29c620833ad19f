/** A guest's page for one invitation: a nickname, a free culture, a seat. */

import { api, openTable } from "./client.js";
import { cultureButtons, portrait } from "./cultures.js";
import { el, fill, find, pageData } from "./dom.js";
import { attempt } from "./players.js";
import { setSetting, setting } from "./settings.js";

/** @typedef {import("./client.js").View} View */

/** @type {{ id: string, code: string }} */
const { id, code } = pageData();
/** @type {HTMLInputElement} */
const nickname = find("#nickname");
/** @type {string | null} */
let culture = null;
/** @type {string[]} */
let free = [];

/** @param {object} wish */
async function sit(wish) {
  await api("POST", `/api/invitations/${code}`, wish);
  location.replace(`/t/${id}`);
}

function drawCultures() {
  const choose = (/** @type {string} */ chosen) => {
    culture = chosen;
    drawCultures();
    find(`[data-culture="${chosen}"]`).focus();
  };
  fill(find("#cultures"), cultureButtons(culture, choose, free));
}

/** @param {View["seats"][number]} seat @param {number} index */
function seatButton(seat, index) {
  const onclick = attempt(() => sit({ seat: index }));
  return seat.open && el("button", { type: "button", onclick }, portrait(seat.culture), seat.name);
}

/** @param {View} view */
async function show(view) {
  const room = view.seats.some((seat) => seat.open);
  const waiting = view.status === "waiting";
  if (waiting) {
    free = (await api("GET", `/api/invitations/${code}`)).cultures;
    if (!culture || !free.includes(culture)) culture = null;
    drawCultures();
  }
  fill(find("#open-seats .actions"), view.seats.map(seatButton));
  find("#join").hidden = !(room && waiting);
  find("#open-seats").hidden = !room || waiting;
  find("#full").hidden = room;
}

nickname.value = setting("nickname", "");
find("#join").addEventListener(
  "submit",
  attempt(() => {
    setSetting("nickname", nickname.value);
    return sit({ name: nickname.value.trim() || undefined, culture: culture ?? undefined });
  }),
);
openTable(id, { onView: show, onGone: () => location.reload() });
