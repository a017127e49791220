// Generating a tour, finishing one, and downloading the board.

import { byId, download, revealBoard } from "./dom.js";
import { attempt } from "./notices.js";

/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export function mountTools(workspace) {
  const field = (/** @type {string} */ name) => byId(`generate-${name}`, HTMLInputElement);

  async function generate() {
    // On a phone, tapping a button may leave the focus in a rule that is not yet applied.
    /** @type {HTMLElement | null} */ (byId("rules").querySelector(":focus"))?.blur();
    const [size, start] = [field("size").value, field("start").value];
    if (await workspace.generate({ size, start, closed: field("closed").checked })) revealBoard();
  }
  byId("generator").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(generate(), "No tour made");
  });
  workspace.addEventListener("change", () => {
    field("size").disabled = Boolean(workspace.rules.shape.trim());
  });

  for (const format of ["json", "svg"]) {
    const save = () => workspace.write(format).then((file) => file && download(file, file.name));
    byId(`download-${format}`).addEventListener("click", () => attempt(save(), "Not downloaded"));
  }

  const [{ player }, finish] = [workspace, byId("finish")];
  finish.addEventListener("click", () => {
    byId("play").focus();
    attempt(workspace.finish(), "Not finished");
  });
  player.addEventListener("move", () => {
    finish.hidden =
      player.check < 0 || player.playing || (player.tour.report.tour && player.phase === "answer");
  });
}
