// Changing the number on a square, in a field that opens over it.

import { announce, byId, setText } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Workspace } from "./workspace.js" */

/**
 * @param {Workspace} workspace
 * @param {Board} board
 */
export function mountEditor(workspace, board) {
  const { player } = workspace;
  const form = byId("editor", HTMLFormElement);
  const field = byId("editor-number", HTMLInputElement);
  const message = byId("board-message");
  let square = board.chosen;
  /** @type {Element | null} */
  let opener = null;

  function open() {
    const { tour } = player;
    if (tour.replay.locked) {
      if (tour.entry.replay)
        setText(message, `This cannot be edited as a grid: ${tour.replay.locked}.`);
      return;
    }
    [square, opener] = [board.chosen, document.activeElement];
    player.seek(player.check);
    board.point(square);
    const [x, y] = board.camera.point(square);
    form.style.translate = `${x}px ${y}px`;
    form.hidden = false;
    field.ariaLabel = `Number on ${tour.name(square)}`;
    field.value = String(tour.numberOn(square) ?? -1);
    field.focus();
    field.select();
  }

  function close() {
    if (opener instanceof HTMLElement) opener.focus();
    form.hidden = true;
  }

  byId("edit").addEventListener("click", open);
  byId("board").addEventListener("dblclick", open);
  field.addEventListener("blur", () => {
    form.hidden = true;
  });
  field.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    close();
    await workspace.edit(square, field.value.trim() || "-1");
    board.point(square);
    announce(player.tour.entry.summary ?? "");
  });
  byId("undo").addEventListener("click", () => {
    workspace.undo();
    if (byId("undo").hidden) byId("edit").focus();
  });
  player.addEventListener("move", () => {
    if (player.tour.entry.replay) setText(message, "");
  });
  workspace.addEventListener("change", () => {
    byId("undo").hidden = workspace.history.length === 0;
  });
}
