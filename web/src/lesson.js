// The lesson's living parts: the line of the algorithm that is running, and the Rust solution.

import { given } from "./data.js";
import { byId, marked, setCurrent, setText } from "./dom.js";

/** @import { Phase } from "./data.js" */
/** @import { Player } from "./player.js" */

const LINES = ["size", "build", "start", "moves", "answer"];
const TOKENS = /(\/\/.*|\b(?:impl|pub|fn|let|mut|if|for|in|match|return|true|false)\b)/;

/** @param {Player} player */
export function mountLesson(player) {
  const lines = document.querySelectorAll("[data-phase]");
  player.addEventListener("move", () => {
    for (const line of lines) {
      const phase = /** @type {Phase} */ (line.getAttribute("data-phase"));
      setCurrent(line, phase === player.phase);
      line.setAttribute("data-result", resultOf(phase, player));
    }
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

/**
 * @param {Phase} line
 * @param {Player} player
 */
function resultOf(line, { tour, reached, phase }) {
  // The code returns at its first fault, so the lines after that one never run.
  const halt = tour.faultBy(reached);
  if (halt && (line === halt.phase || line === "answer")) return "illegal";
  const isDone = phase !== "waiting" && reached >= tour.timeline.end(line);
  return isDone && (!halt || LINES.indexOf(line) < LINES.indexOf(halt.phase)) ? "legal" : "pending";
}
