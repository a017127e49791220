// The card that shows the check in hand: what it compares, and what comes of it.

import { byId, fill } from "./dom.js";
import { RESULT_LABELS } from "./tour.js";

/** @import { Square } from "./data.js" */
/** @import { Player } from "./player.js" */

/** A longer number than this is cut short. */
const MAX_DIGITS = 12;

/** @param {Player} player */
export function showCheck(player) {
  const { tour, check } = player;
  const { title, from, to, result, label } = check < 0 ? beforeMoves(player) : move(player);
  byId("move").classList.toggle("early", check < 0);
  byId("move-result").dataset.result = result;
  fill({
    "move-title": title,
    "move-from-label": from[0],
    "move-from": from[1],
    "move-to-label": to[0],
    "move-to": to[1],
    "move-d-row": tour.checks.d_rows[check] ?? "–",
    "move-d-col": tour.checks.d_cols[check] ?? "–",
    "move-result": label,
  });
}

/** @param {Player} player */
function move({ tour, check, reached }) {
  const result = check <= reached ? tour.result(check) : "pending";
  const required = tour.replay.required_start;
  const [from, to] = [tour.slot(check - 1, check), tour.slot(check, check)];
  const start = {
    title: "The start",
    from: ["Must be", required ? tour.name(required) : "any"],
    to: [`Step ${tour.step(0)} is at`, to],
  };
  const later = {
    title: `Check ${check}: a move`,
    from: [`From step ${tour.step(check - 1)}`, from],
    to: [`To step ${tour.step(check)}`, to],
  };
  return { ...(check === 0 ? start : later), result, label: RESULT_LABELS[result] };
}

/** The first two lines of the algorithm. @param {Player} player */
export function beforeMoves({ tour, check, phase }) {
  const fails = tour.faults.some((fault) => fault.check === check);
  if (phase !== "build") {
    const isChecked = phase === "size";
    return {
      title: "The size",
      from: ["Rows", tour.entry.replay ? tour.report.rows : "–"],
      to: ["Columns", tour.entry.replay ? tour.report.cols : "–"],
      result: !isChecked ? "pending" : fails ? "illegal" : "legal",
      label: !isChecked ? "pending" : fails ? "✗ wrong size" : "✓ passes",
    };
  }
  const square = /** @type {Square} */ (tour.building(check));
  const [{ lowest, cells }, failure] = [tour.replay, tour.failures[tour.index(square)]];
  const number = cells
    ? `${tour.numberOn(square)}`
    : `${tour.step(tour.timeline.built(check) - 1)}`;
  const range = cells ? ` (must be ${lowest} to ${lowest + tour.lastCheck})` : "";
  const stored = tour.isHole(square) ? "a hole" : `square[${number}] = ${tour.name(square)}`;
  return {
    title: "Build step → square",
    from: ["Square", tour.name(square)],
    to: [`Number${range}`, number.length > MAX_DIGITS ? `${number.slice(0, MAX_DIGITS)}…` : number],
    result: failure || fails ? "illegal" : "pending",
    label: failure ? `✗ ${failure}` : fails ? "✗ squares are left out" : stored,
  };
}
