// Bringing files to the page, dropped or picked. Several at once are one batch.

import { given } from "./data.js";
import { byId, revealBoard } from "./dom.js";

/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export function mountFiles(workspace) {
  /** @param {FileList | null | undefined} files */
  function open(files) {
    if (!files?.length) return;
    workspace.open([...files].map((file) => ({ name: file.name, text: copy(file) })));
    revealBoard();
  }

  const picker = byId("file", HTMLInputElement);
  byId("open-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files);
    picker.value = "";
  });

  const hover = (/** @type {boolean} */ isOver) =>
    document.body.classList.toggle("dropping", isOver);
  document.addEventListener("dragover", (event) => {
    if (hover(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
  });
  document.addEventListener("dragleave", () => hover(false));
  document.addEventListener("drop", (event) => {
    hover(false);
    if (event.dataTransfer?.files.length) event.preventDefault();
    open(event.dataTransfer?.files);
  });
}

/**
 * A file that has changed on disk can no longer be read. A byte past the limit shows there was more.
 * @param {File} file
 */
async function copy(file) {
  const bytes = await file
    .slice(0, given.max_bytes + 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error(`${file.name} cannot be read: is it a folder?`);
    });
  return new Blob([bytes]);
}
