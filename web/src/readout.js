// The status line, the counters and the move being checked, on screen and for screen readers.

import { announce, byId, sentence, setText } from "./dom.js";
import { RESULT_LABELS } from "./tour.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function mountReadout(player) {
  let shown = "";
  player.addEventListener("load", () => {
    shown = "";
  });
  player.addEventListener("move", () => {
    const moment = [player.check, player.reached, player.phase, player.playing].join();
    if (moment === shown) return;
    shown = moment;
    showMove(player);
    showVerdict(player);
    if (player.isReadable && player.reached === player.check) announce(spoken(player));
  });
}

/** @param {Record<string, string | number>} texts By the id of their element. */
function fill(texts) {
  for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
}

/** @param {Player} player */
function showMove({ tour, check: wanted, reached }) {
  const check = Math.max(wanted, 0);
  const result = check <= reached ? tour.result(check) : "pending";
  const required = tour.replay.required_start;
  const start = {
    "move-title": "First check: the start",
    "move-from-label": "Must be",
    "move-from": required ? tour.name(required) : "any",
    "move-to-label": `Step ${tour.step(0)} is at`,
  };
  const move = {
    "move-title": `Check ${check}: a move`,
    "move-from-label": `From step ${tour.step(check - 1)}`,
    "move-from": tour.name(tour.square(check - 1)),
    "move-to-label": `To step ${tour.step(check)}`,
  };
  byId("move-result").dataset.result = result;
  fill({
    ...(check === 0 ? start : move),
    "move-to": tour.name(tour.square(check)),
    "move-d-row": tour.checks.d_rows[check] ?? "–",
    "move-d-col": tour.checks.d_cols[check] ?? "–",
    "move-result": RESULT_LABELS[result],
  });
}

/** The result is false from the first fault on, and true only at the end. @param {Player} player */
function outcome({ tour, reached, phase }) {
  const { faults, entry, report } = tour;
  const fault = faults.find(({ check }) => check === reached) ?? tour.faultBy(reached);
  if (fault) return { result: "false", reason: fault.message };
  if (phase === "answer") return { result: String(report.valid), reason: entry.summary ?? "" };
  if (!entry.replay) return { result: "–", reason: entry.summary ?? "" };
  const reason = phase === "waiting" ? "Press play, or step through with →." : "No fault so far.";
  return { result: "pending", reason };
}

/** @param {Player} player */
function status({ tour, check, reached, phase, playing }) {
  if (!tour.entry.replay) return "Nothing to play";
  const [going, paused] = tour.faultBy(reached)
    ? ["Invalid: checking", "Invalid: paused at"]
    : ["Checking", "Paused at"];
  const running = playing ? going : paused;
  return {
    waiting: "Waiting to start",
    build: "Building step → square",
    numbers: "Checking that each number occurs once",
    start: `${running} the start`,
    moves: `${running} step ${tour.step(check)}`,
    answer: tour.report.valid ? "Valid: this is a knight’s tour" : "Invalid",
  }[phase];
}

/** @param {Player} player */
function showVerdict(player) {
  const { tour, check, reached } = player;
  const { result, reason } = outcome(player);
  const { legal, illegal } = tour.tally(reached);
  byId("reason").replaceChildren(...sentence(reason));
  byId("verdict").dataset.result = result;
  byId("count-illegal").classList.toggle("bad", illegal > 0);
  fill({
    status: status(player),
    "lesson-status": status(player),
    result,
    "count-step": check < 0 ? "–" : tour.step(check),
    "count-last": tour.lastCheck < 0 ? "–" : tour.step(tour.lastCheck),
    "count-legal": legal,
    "count-illegal": illegal,
  });
}

/** @param {Player} player */
function spoken(player) {
  const { tour, check, phase } = player;
  if (check < 0) return status(player);
  const [from, to] = [tour.square(check - 1), tour.square(check)];
  const where = to ? ` ${from ? `from ${tour.name(from)} to` : "at"} ${tour.name(to)}` : "";
  const move = `Step ${tour.step(check)}${where}: ${tour.result(check)}.`;
  return phase === "answer" ? `${move} ${status(player)}. ${outcome(player).reason}` : move;
}
