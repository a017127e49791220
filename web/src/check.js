// The card that shows the check in hand: what it compares, and what comes of it.

import { byId, fill } from "./dom.js";
import { RESULT_LABELS } from "./tour.js";

/** @import { Player } from "./player.js" */

/** What the second line of the algorithm finds, by kind of fault. @type {Record<string, string>} */
const FINDINGS = {
  repeated: "a repeat",
  missing: "a gap",
  out_of_range: "one out of range",
  unvisited: "too few",
  wrong_first: "another numbering",
};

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
  if (phase === "numbers") {
    const fault = tour.faults.find((fault) => fault.check === check);
    const isGrid = tour.report.form === "grid";
    return {
      title: "Each number once",
      from: ["Must be", isGrid ? `${tour.step(0)} to ${tour.step(tour.lastCheck)}` : "all squares"],
      to: ["Found", fault ? (FINDINGS[fault.kind] ?? "a fault") : "each once"],
      result: fault ? "illegal" : "legal",
      label: fault ? "✗ fails" : "✓ passes",
    };
  }
  const square = tour.building(check);
  const number = String((square && tour.numberOn(square)) ?? "–");
  const hasSlot = square && tour.checkOn(square) !== undefined;
  return {
    title: "Build step → square",
    from: ["Square", tour.name(square)],
    to: ["Its number", number.length > 12 ? `${number.slice(0, 11)}…` : number],
    result: "pending",
    label: hasSlot
      ? `square[${number}] = ${tour.name(square)}`
      : square
        ? tour.isHole(square)
          ? "a hole"
          : "no slot"
        : "pending",
  };
}
