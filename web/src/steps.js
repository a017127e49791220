// The step sequence and the verification table, which follow the playback.

import { byId, element, setCurrent, setText } from "./dom.js";
import { Scroller } from "./scroller.js";
import { RESULT_LABELS } from "./tour.js";

/** @import { Player } from "./player.js" */

const COLUMNS = 8;

/** @param {Player} player */
export function mountSteps(player) {
  /** The check on show or, before the moves, the slot of the table that is being looked at. */
  let current = -1;
  const slot = (/** @type {number} */ check) => player.tour.slot(check, player.check);

  /**
   * @param {HTMLElement} item
   * @param {number} check
   * @param {(result: keyof typeof RESULT_LABELS) => (string | number)[]} texts
   */
  function fill(item, check, texts) {
    const result = check <= player.reached ? player.tour.result(check) : "pending";
    item.dataset.result = result;
    setCurrent(item, check === current);
    for (const [at, text] of texts(result).entries()) setText(item.children[at], text);
  }

  const sequence = new Scroller(byId("sequence"), "across", {
    parent: byId("sequence-items"),
    make: () => element("li", {}, element("b"), element("span")),
    fill: (item, check) => fill(item, check, () => [player.tour.step(check), slot(check)]),
    choose: (check) => player.seek(check),
  });

  // As in `ktour steps`, the table's rows are the moves, so it begins at check 1.
  const table = new Scroller(byId("table"), "down", {
    parent: byId("table-rows"),
    make: () => element("tr", {}, ...Array.from({ length: COLUMNS }, () => element("td"))),
    fill: (row, index) => {
      const [{ tour }, check] = [player, index + 1];
      row.ariaRowIndex = String(check + 1);
      fill(row, check, (result) => [
        check,
        tour.step(check - 1),
        tour.step(check),
        slot(check - 1),
        slot(check),
        ...[tour.checks.d_rows, tour.checks.d_cols].map((distances) =>
          player.check < 0 ? "·" : (distances[check] ?? "–"),
        ),
        RESULT_LABELS[result],
      ]);
    },
    choose: (index) => player.seek(index + 1),
  });

  let shown = "";
  player.addEventListener("load", () => {
    const { tour } = player;
    current = slotInView(player);
    shown = "";
    const { rows, cols } = tour.report;
    // Columns are as wide as the longest step and square need, so that they hold still.
    const lengths = { step: `${tour.lastCheck + 1}`.length, name: `(${rows},${cols})`.length };
    for (const [name, length] of Object.entries(lengths)) {
      byId("analysis").style.setProperty(`--${name}-length`, String(length));
    }
    byId("analysis").classList.toggle("long-numbers", lengths.step + lengths.name > 11);
    byId("table-grid").ariaRowCount = String(tour.lastCheck + 1);
    sequence.reset(tour.lastCheck + 1, current);
    table.reset(Math.max(tour.lastCheck, 0), current - 1);
  });
  player.addEventListener("move", () => {
    const moment = [player.check, player.reached].join();
    if (moment === shown) return;
    shown = moment;
    current = slotInView(player);
    sequence.follow(current);
    table.follow(current - 1);
  });
}

/** @param {Player} player */
function slotInView({ tour, check }) {
  if (check >= 0) return check;
  const square = tour.building(check);
  return (square && tour.checkOn(square)) ?? -1;
}
