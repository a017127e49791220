// The lesson's living parts: the line of the algorithm that is running, and the Rust solution.

import { given } from "./data.js";
import { byId, marked, setCurrent, setText } from "./dom.js";

/** @import { Player } from "./player.js" */

const TOKENS = /(\/\/.*|\b(?:impl|pub|fn|let|mut|if|for|in|match|return|true|false)\b)/;

/** @param {Player} player */
export function mountLesson(player) {
  const lines = document.querySelectorAll("[data-phase]");
  player.addEventListener("move", () => {
    for (const line of lines) setCurrent(line, line.getAttribute("data-phase") === player.phase);
  });

  const code = byId("solution");
  code.append(
    ...marked(given.solution, TOKENS, (token) => (token[0] === "/" ? "comment" : "keyword")),
  );

  byId("copy").addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(given.solution);
      setText(byId("copy-status"), "Copied");
    } catch {
      getSelection()?.selectAllChildren(code);
      setText(byId("copy-status"), "Selected: press Ctrl-C to copy");
    }
  });
}
