// Generating a tour, and downloading the board.

import { byId, download, setText } from "./dom.js";

/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export function mountTools(workspace) {
  byId("generator").addEventListener("submit", (event) => {
    event.preventDefault();
    const size = byId("generate-size", HTMLInputElement).value;
    const closed = byId("generate-closed", HTMLInputElement).checked;
    attempt("generate-problem", () => workspace.generate(size, closed));
  });
  for (const format of ["json", "svg"]) {
    byId(`download-${format}`).addEventListener("click", () =>
      attempt("download-problem", async () =>
        download(await workspace.write(format), `tour.${format}`),
      ),
    );
  }
  workspace.addEventListener("change", () => setText(byId("download-problem"), ""));
}

/**
 * @param {string} id Where to say why it failed.
 * @param {() => Promise<void>} work
 */
function attempt(id, work) {
  setText(byId(id), "");
  work().catch((error) => setText(byId(id), `⚠ ${error.message}`));
}
