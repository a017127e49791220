// Changing the number on a square, in a field that opens over it, and undoing.

import { announce, byId } from "./dom.js";
import { attempt } from "./notices.js";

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
  let square = board.chosen;
  /** @type {Element | null} */
  let opener = null;

  function open() {
    const { tour } = player;
    if (!tour.entry.replay) return;
    [square, opener] = [board.chosen, document.activeElement];
    player.seek(player.check);
    board.point(square);
    const [x, y] = board.camera.point(square);
    form.style.translate = `${x}px ${y}px`;
    form.hidden = false;
    field.ariaLabel = `Number on ${tour.name(square)}`;
    field.value = field.defaultValue = String(tour.numberOn(square) ?? "");
    field.focus();
    field.select();
  }

  function close() {
    if (opener instanceof HTMLElement) opener.focus();
    field.blur();
  }

  async function save(edited = square) {
    await workspace.edit(edited, field.value);
    board.point(edited);
    announce(player.tour.entry.summary ?? "");
  }

  byId("edit").addEventListener("click", open);
  byId("board").addEventListener("dblclick", open);
  // However the field is left, it is left through here.
  field.addEventListener("blur", () => {
    if (!form.hidden && field.value.trim() !== field.defaultValue) attempt(save(), "Not changed");
    form.hidden = true;
  });
  field.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    form.reset();
    close();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    close();
  });
  byId("undo").addEventListener("click", async () => {
    await attempt(workspace.undo(), "Not undone");
    if (byId("undo").hidden) byId("edit").focus();
  });
  byId("open-original").addEventListener("click", () => {
    workspace.openOriginal();
    byId("play").focus();
  });
  workspace.addEventListener("change", () => {
    byId("undo").hidden = workspace.history.length === 0;
    byId("open-original").hidden = !workspace.source.original;
  });
}
