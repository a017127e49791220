// The lesson's living parts: the line of the algorithm that is running, and the Rust solution.

import { given } from "./data.js";
import { byId, element, setCurrent, setText } from "./dom.js";

/** @import { Player } from "./player.js" */

const TOKENS = /(\/\/.*|\b(?:impl|pub|fn|let|mut|if|for|in|match|return|true|false)\b)/;

/** @param {Player} player */
export function mountLesson(player) {
  const lines = byId("algorithm").querySelectorAll("li");
  player.addEventListener("move", () => {
    for (const line of lines) setCurrent(line, line.dataset.phase === player.phase);
  });

  const code = byId("solution");
  const painted = (/** @type {string} */ text, /** @type {number} */ index) =>
    index % 2
      ? element("span", { className: text[0] === "/" ? "comment" : "keyword" }, text)
      : text;
  code.append(...given.solution.split(TOKENS).map(painted));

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
