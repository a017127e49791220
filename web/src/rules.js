// The form for the rules, and the button that relaxes them.

import { byId } from "./dom.js";

/** @import { Rules } from "./data.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export function mountRules(workspace) {
  const form = byId("rules", HTMLFormElement);
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  const property = (/** @type {HTMLInputElement} */ field) =>
    field.type === "checkbox" ? "checked" : "value";
  const accept = byId("accept");

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", () => {
    const values = fields.map((field) => [field.name, field[property(field)]]);
    workspace.setRules(Object.fromEntries(values));
  });
  accept.addEventListener("click", async () => {
    await workspace.setRules(workspace.player.tour.replay.accepted_by ?? workspace.rules);
    byId("play").focus();
  });

  /** @type {Rules | undefined} */
  let shown;
  workspace.addEventListener("change", () => {
    accept.hidden = !workspace.player.tour.replay.accepted_by;
    if (shown === workspace.rules) return;
    shown = workspace.rules;
    for (const field of fields.filter((field) => field !== document.activeElement)) {
      Object.assign(field, { [property(field)]: shown[/** @type {keyof Rules} */ (field.name)] });
    }
  });
}
