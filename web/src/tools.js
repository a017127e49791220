// Generating a tour, finishing one, and downloading the board.

import { attempt, byId, download, setText } from "./dom.js";

/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export function mountTools(workspace) {
  const field = (/** @type {string} */ name) => byId(`generate-${name}`, HTMLInputElement);
  const [notMade, notWritten] = [byId("generate-problem"), byId("download-problem")];

  byId("generator").addEventListener("submit", (event) => {
    event.preventDefault();
    const size = field("size").disabled ? "" : field("size").value;
    const asked = { size, start: field("start").value, closed: field("closed").checked };
    attempt(notMade, workspace.generate(asked));
  });
  for (const format of ["json", "svg"]) {
    const save = async () => download(await workspace.write(format), `tour.${format}`);
    byId(`download-${format}`).addEventListener("click", () => attempt(notWritten, save()));
  }

  const [{ player }, finish] = [workspace, byId("finish")];
  finish.addEventListener("click", () => {
    byId("play").focus();
    attempt(byId("board-message"), workspace.finish(), "Not finished: ");
  });
  player.addEventListener("move", () => {
    finish.hidden =
      player.check < 0 || player.playing || (player.tour.report.tour && player.phase === "answer");
  });

  // A refusal is about one moment, and goes as soon as anything else is done.
  const clear = () => {
    for (const problem of [notMade, notWritten]) setText(problem, "");
  };
  workspace.addEventListener("busy", clear);
  byId("generator").addEventListener("input", clear);
  workspace.addEventListener("change", () => {
    field("size").disabled = Boolean(workspace.rules.shape.trim());
  });
}
