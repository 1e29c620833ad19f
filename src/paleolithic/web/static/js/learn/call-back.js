/** A pupil who came here from a lesson's waiting room is taken to the table when its game starts. */

import { openTable } from "../client.js";
import { setting } from "../settings.js";

const id = setting("waitingAt", "");
const table = `/t/${id}`;
if (id && new URLSearchParams(location.search).get("next") === table) {
  openTable(id, { onView: ({ status }) => status !== "waiting" && location.replace(table) });
}
