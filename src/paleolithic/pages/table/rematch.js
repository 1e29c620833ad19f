/** Playing again. The page mostly stays, so a device need not start Python or unlock its sound anew. */

import { keepSeats } from "../profiles/seats.js";
import { address } from "../shared/host.js";
import { leaveFor, moveTo, stillLeaving } from "../shared/leaving.js";

/** The score sheet stays this long, so that a double tap does not reach the new game. */
const DOUBLE_TAP_MILLISECONDS = 500;

/** Chromium's heap for elements fragments by some megabytes a game, until its page is left. */
const GAMES_A_PAGE = 3;

let asking = false;
let played = 0;

/** Whether this device is on its way to the next game. */
export const isPlayingAgain = () => asking || stillLeaving();

/** @param {import("./live.js").Live} live */
export async function playAgain(live) {
  const view = live.view();
  if (isPlayingAgain() || view?.id !== live.id || view.status === "playing") return;
  asking = true;
  const pause = new Promise((done) => setTimeout(done, DOUBLE_TAP_MILLISECONDS));
  const [next] = await Promise.all([live.client.rematch(), pause]).finally(() => {
    asking = false;
  });
  keepSeats(view.id, next, view.you.seats);
  played += 1;
  // A lesson's next table has a clock and links of its own.
  if (view.lesson || played >= GAMES_A_PAGE) leaveFor(address(`t/${next}`));
  else {
    moveTo(address(`t/${next}`));
    live.follow(next);
  }
}
