// The status line, the counters and the move being checked, on screen and for screen readers.

import { announce, byId, sentence, setText } from "./dom.js";
import { RESULT_LABELS } from "./tour.js";

/** @import { Player } from "./player.js" */
/** @import { Workspace } from "./workspace.js" */

/** What the second line of the algorithm finds, by kind of fault. @type {Record<string, string>} */
const FINDINGS = {
  repeated: "a repeat",
  missing: "a gap",
  out_of_range: "one out of range",
  unvisited: "too few",
  wrong_first: "another numbering",
};

/** @param {Workspace} workspace */
export function mountReadout(workspace) {
  const { player } = workspace;
  let shown = "";
  player.addEventListener("load", () => {
    shown = "";
  });
  player.addEventListener("move", () => {
    const moment = [player.check, player.reached, player.phase, player.playing].join();
    if (moment === shown) return;
    shown = moment;
    showMove(player);
    showVerdict(workspace);
    if (player.isReadable && player.reached === player.check) announce(spoken(workspace));
  });
}

/** @param {Record<string, string | number>} texts By the id of their element. */
function fill(texts) {
  for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
}

/** @param {Player} player */
function showMove(player) {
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
function beforeMoves({ tour, check, phase }) {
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

/** The result is false from the first fault on, and true only at the end. @param {Player} player */
function outcome({ tour, reached, phase }) {
  const { faults, entry, report } = tour;
  const fault = faults.find(({ check }) => check === reached) ?? tour.faultBy(reached);
  if (tour.why?.check === reached && fault?.check !== reached)
    return { result: fault ? "false" : "pending", reason: tour.why.message };
  if (fault) return { result: "false", reason: fault.message };
  if (phase === "answer") return { result: String(report.valid), reason: entry.summary ?? "" };
  if (!entry.replay) return { result: "–", reason: entry.summary ?? "" };
  const reason = phase === "waiting" ? "Press play, or step through with →." : "No fault so far.";
  return { result: "pending", reason };
}

/** @param {Workspace} workspace */
function status(workspace) {
  const { tour, check, reached, phase, playing } = workspace.player;
  if (!tour.entry.replay) return "Nothing to play";
  if (tour.why?.isFatal && tour.why.check === reached)
    return `${tour.faultBy(reached) ? "Invalid: step" : "Step"} ${tour.step(reached)} is the fatal move`;
  const [going, paused] = tour.faultBy(reached)
    ? ["Invalid: checking", "Invalid: paused at"]
    : ["Checking", "Paused at"];
  const running = playing ? going : paused;
  return {
    waiting: "Waiting to start",
    build: `${tour.faultBy(reached) ? "Invalid: building" : "Building"} step → square`,
    numbers: `${running} the numbers`,
    start: `${running} the start`,
    moves: `${running} step ${tour.step(check)}`,
    answer: answer(workspace),
  }[phase];
}

/** @param {Workspace} workspace */
function answer({ entry, listing, rulesInForce }) {
  if (entry.grade === "convention") return "Invalid: a tour, but it breaks a convention";
  if (entry.grade !== "valid") return "Invalid";
  if (listing.entries.length > 1) return `Board ${entry.number} is valid`;
  return `Valid: this is a ${rulesInForce.moves ? "tour for this piece" : "knight’s tour"}`;
}

/** @param {Workspace} workspace */
function showVerdict(workspace) {
  const { player } = workspace;
  const { tour, check, reached } = player;
  const { result, reason } = outcome(player);
  const { legal, illegal } = tour.tally(reached);
  byId("reason").replaceChildren(...sentence(reason));
  byId("verdict").dataset.result = result;
  byId("verdict").classList.toggle("lesser", result === "false" && tour.report.tour);
  byId("count-illegal").classList.toggle("bad", illegal > 0);
  fill({
    status: status(workspace),
    "lesson-status": status(workspace),
    result,
    "count-step": check < 0 ? "–" : tour.step(check),
    "count-last": tour.lastCheck < 0 ? "–" : tour.step(tour.lastCheck),
    "count-legal": legal,
    "count-illegal": illegal,
  });
}

/** @param {Workspace} workspace */
function spoken(workspace) {
  const { player } = workspace;
  const { tour, check, phase } = player;
  if (phase === "waiting") return status(workspace);
  if (phase === "build") return `${status(workspace)}: ${beforeMoves(player).label}.`;
  if (phase === "numbers") return `${status(workspace)}. ${outcome(player).reason}`;
  const [from, to] = [tour.square(check - 1), tour.square(check)];
  const where = to ? ` ${from ? `from ${tour.name(from)} to` : "at"} ${tour.name(to)}` : "";
  const move = `Step ${tour.step(check)}${where}: ${tour.result(check)}.`;
  const hasNews = phase === "answer" || tour.why?.check === check;
  return hasNews ? `${move} ${status(workspace)}. ${outcome(player).reason}` : move;
}
