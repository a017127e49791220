// The step sequence and the verification table, which follow the playback.

import { byId, element, setCurrent, setText } from "./dom.js";
import { Scroller } from "./scroller.js";
import { RESULT_LABELS } from "./tour.js";

/** @import { Player } from "./player.js" */

const COLUMNS = 8;

/** @param {Player} player */
export function mountSteps(player) {
  /**
   * @param {HTMLElement} item
   * @param {number} check
   * @param {(result: keyof typeof RESULT_LABELS) => (string | number)[]} texts
   */
  function fill(item, check, texts) {
    const result = check <= player.reached ? player.tour.result(check) : "pending";
    item.dataset.result = result;
    setCurrent(item, check === player.check);
    for (const [at, text] of texts(result).entries()) setText(item.children[at], text);
  }

  const sequence = new Scroller(byId("sequence"), "across", {
    parent: byId("sequence-items"),
    make: () => element("li", {}, element("b"), element("span")),
    fill: (item, check) =>
      fill(item, check, () => [
        player.tour.step(check),
        player.tour.name(player.tour.square(check)),
      ]),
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
        tour.name(tour.square(check - 1)),
        tour.name(tour.square(check)),
        tour.checks.d_rows[check] ?? "–",
        tour.checks.d_cols[check] ?? "–",
        RESULT_LABELS[result],
      ]);
    },
    choose: (index) => player.seek(index + 1),
  });

  let shown = "";
  player.addEventListener("load", () => {
    const { tour, check } = player;
    const { rows, cols } = tour.report;
    // Columns are as wide as the longest step and square need, so that they hold still.
    const lengths = { step: `${tour.lastCheck + 1}`.length, name: `(${rows},${cols})`.length };
    for (const [name, length] of Object.entries(lengths)) {
      byId("analysis").style.setProperty(`--${name}-length`, String(length));
    }
    byId("analysis").classList.toggle("long-numbers", lengths.step + lengths.name > 11);
    byId("table-grid").ariaRowCount = String(tour.lastCheck + 1);
    sequence.reset(tour.lastCheck + 1, check);
    table.reset(Math.max(tour.lastCheck, 0), check - 1);
  });
  player.addEventListener("move", () => {
    const moment = [player.check, player.reached].join();
    if (moment === shown) return;
    shown = moment;
    sequence.follow(player.check);
    table.follow(player.check - 1);
  });
}
