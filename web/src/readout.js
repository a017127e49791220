// The status line, the counters and the move being checked, on screen and for screen readers.

import { beforeMoves, showCheck } from "./check.js";
import { announce, byId, fill, sentence } from "./dom.js";

/** @import { Player } from "./player.js" */
/** @import { Workspace } from "./workspace.js" */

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
    showCheck(player);
    showVerdict(workspace);
    if (player.isReadable && player.reached === player.check) announce(spoken(workspace));
  });
}

/** The result is false from the first fault on, and true only at the end. @param {Player} player */
function outcome({ tour, reached, phase }) {
  const { faults, entry, report } = tour;
  // The code never looks for a missing number, so that is not the reason for its answer.
  const here = faults.filter(({ kind }) => phase !== "answer" || kind !== "missing");
  const fault = here.find(({ check }) => check === reached) ?? tour.faultBy(reached);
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
    return `${tour.faultBy(reached) ? "Invalid: this" : "This"} move ruined the tour`;
  if (tour.halt?.check === reached && phase !== "answer") return "Invalid: the check stops here";
  const [going, paused] = tour.faultBy(reached)
    ? ["Invalid: checking", "Invalid: paused at"]
    : ["Checking", "Paused at"];
  const running = playing ? going : paused;
  return {
    waiting: "Waiting to start",
    size: `${running} the size`,
    build: `${running} the numbers`,
    start: `${running} the start`,
    moves: `${running} step ${tour.step(check)}`,
    answer: answer(workspace),
  }[phase];
}

/** @param {Workspace} workspace */
function answer({ entry, listing, rulesInForce }) {
  if (entry.grade === "convention") return "Invalid: a complete tour, but against the rules";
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
  if (check < 0) return `${status(workspace)}: ${beforeMoves(player).label}.`;
  const [from, to] = [tour.square(check - 1), tour.square(check)];
  const where = to ? ` ${from ? `from ${tour.name(from)} to` : "at"} ${tour.name(to)}` : "";
  const move = `Step ${tour.step(check)}${where}: ${tour.result(check)}.`;
  const hasNews = phase === "answer" || [tour.why?.check, tour.halt?.check].includes(check);
  return hasNews ? `${move} ${status(workspace)}. ${outcome(player).reason}` : move;
}
