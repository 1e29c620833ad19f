/** The list of editions: copying, importing and deleting. */

import { api } from "../client.js";
import { confirmed } from "../dialogs.js";
import { find } from "../dom.js";
import { t } from "../i18n.js";
import { attempt } from "../players.js";
import { upload } from "./upload.js";

for (const button of document.querySelectorAll("[data-copy]")) {
  const box = button.hasAttribute("data-box");
  const copy = async () => {
    const source = button.getAttribute("data-copy");
    const { id } = await api("POST", "/api/editions", { source, box });
    location.assign(`/editions/${id}${box ? "#guide" : ""}`);
  };
  button.addEventListener("click", attempt(copy));
}

for (const button of document.querySelectorAll("[data-delete]")) {
  const remove = async () => {
    const question = t("Delete {name}?", { name: button.getAttribute("data-name") ?? "" });
    const detail = t("This can’t be undone. Games already begun with it are not affected.");
    if (!(await confirmed(question, t("Delete"), detail))) return;
    await api("DELETE", `/api/editions/${button.getAttribute("data-delete")}`);
    location.reload();
  };
  button.addEventListener("click", attempt(remove));
}

find("[data-import]").addEventListener("click", () =>
  upload("", "/api/editions/import", ({ id }) => location.assign(`/editions/${id}`)),
);
