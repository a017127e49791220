// The list of faults and their causes, their signs in the legend, and the numbers that are on no square.

import { byId, counted, element, sentence, setCurrent, setText } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Square } from "./data.js" */
/** @import { Tour } from "./tour.js" */
/** @import { Workspace } from "./workspace.js" */

/** Runs of missing numbers that fit above the board. */
const MAX_MISSING = 4;

const HOLES_HINT = "if the unvisited squares are holes, say so under “Holes” in the rules";

/**
 * @param {Workspace} workspace
 * @param {Board} board
 */
export function mountFaults(workspace, board) {
  const { player } = workspace;
  const list = byId("fault-list");
  /** @type {{ check: number, message: string }[]} */
  let listed = [];
  /** @type {HTMLElement[]} */
  let buttons = [];
  /** @type {HTMLElement | undefined} */
  let current;

  /**
   * @param {{ check: number, squares?: Square[] }} stop
   * @param {(Node | string)[]} content
   */
  function buttonTo({ check, squares = [] }, ...content) {
    const onclick = () => {
      player.seek(check);
      if (squares.length === 1) board.point(squares[0]);
    };
    return element("button", { type: "button", onclick }, ...content);
  }

  /** @param {Tour["faults"]} faults */
  function showMissing(faults) {
    const missing = faults.filter(({ kind }) => kind === "missing");
    const runs = missing.slice(0, MAX_MISSING).map((fault) => {
      const { number, through } = fault;
      return buttonTo(fault, number === through ? `${number}` : `${number}–${through}`);
    });
    byId("missing").hidden = runs.length === 0;
    byId("missing").replaceChildren("Missing", ...runs, missing.length > runs.length ? "…" : "");
  }

  player.addEventListener("load", () => {
    const { faults, why, report } = player.tour;
    list.scrollTop = 0;
    const hints = new Set([
      ...(report.hints ?? []).map(({ message }) => message),
      ...faults.flatMap(({ hint }) => hint ?? []),
      ...(mayHaveHoles(workspace) ? [HOLES_HINT] : []),
    ]);
    byId("hints").replaceChildren(...[...hints].map((hint) => element("p", {}, `Hint: ${hint}`)));
    listed = why ? [...faults, why] : faults;
    buttons = listed.map((item) => buttonTo(item, ...sentence(item.message)));
    if (why) buttons[faults.length].className = "cause";
    // One stop for Tab, however many there are. The arrow keys do the rest.
    for (const button of buttons.slice(1)) button.tabIndex = -1;
    list.replaceChildren(...buttons.map((button) => element("li", {}, button)));
    byId("faults").hidden = faults.length === 0;
    const some = faults.length < report.fault_count ? `, the first ${faults.length} listed` : "";
    setText(byId("fault-count"), counted(report.fault_count, "fault") + some);

    showSigns(player.tour);
    showMissing(faults);
  });

  player.addEventListener("move", () => {
    const button = buttons[listed.findIndex(({ check }) => check === player.reached)];
    if (button === current) return;
    if (current) setCurrent(current, false);
    current = button;
    if (!button) return;
    setCurrent(button, true);
    if (!list.contains(document.activeElement)) list.scrollTop = button.offsetTop;
  });

  list.addEventListener("keydown", (event) => {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    buttons[buttons.indexOf(/** @type {HTMLElement} */ (event.target)) + offset]?.focus();
  });
}

/**
 * A hole reads as an unvisited square, however it is written, so only the user can tell them apart.
 * @param {Workspace} workspace
 */
function mayHaveHoles({ player: { tour }, source }) {
  const hasForm = !source.listing && !source.rules;
  return hasForm && tour.isStuck && Boolean(tour.replay.cells) && !tour.replay.shape;
}

/** The legend explains only the signs in use. @param {Tour} tour */
function showSigns({ faults, why, replay }) {
  const used = [
    ...faults.map(({ kind }) => kind),
    replay.shape && "hole",
    why?.isFatal && "fatal",
    why?.isFatal && why.marked.length > 0 && "doomed",
    why?.exact && why.from && why.instead && "instead",
  ];
  for (const sign of document.querySelectorAll("li[data-kinds]")) {
    const kinds = sign.getAttribute("data-kinds")?.split(" ");
    sign.toggleAttribute("hidden", !kinds?.some((kind) => used.includes(kind)));
  }
}
