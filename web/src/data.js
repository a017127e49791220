// What the Rust side sends. `src/bin/ktour/view/` is where each of these is made.

/** @typedef {[row: number, col: number]} Square */

/**
 * @typedef {object} Rules The flags of `ktour check` as typed, empty where not given.
 * @property {boolean} any
 * @property {string} size
 * @property {string} start
 * @property {string} first
 * @property {boolean} closed
 */

/**
 * @typedef {object} Fault
 * @property {string} kind
 * @property {string} message
 * @property {string} [hint]
 * @property {number} [count]
 * @property {number} [number]
 * @property {number} [through]
 */

/**
 * @typedef {object} Report A line of `ktour check --json`.
 * @property {"grid" | "pairs" | "squares"} form
 * @property {boolean} valid
 * @property {boolean} tour
 * @property {boolean} closed
 * @property {number} rows
 * @property {number} cols
 * @property {number} first
 * @property {number} fault_count
 * @property {Fault[]} faults
 */

/** @typedef {(number | null)[]} Column A value for each check, null where a square is unknown. */

/**
 * @typedef {object} Replay
 * @property {Report} report
 * @property {{ check: number, squares: Square[] }[]} spots Where each fault shows.
 * @property {{ rows: Column, cols: Column, d_rows: Column, d_cols: Column, results: string }} checks
 * @property {(number | string)[] | null} cells A grid's numbers in reading order.
 * @property {Square | null} required_start
 * @property {Rules | null} accepted_by
 * @property {string | null} locked Why it cannot be edited.
 */

/**
 * @typedef {object} Entry A board, or a place where one could not be read.
 * @property {number} [line]
 * @property {number} [column]
 * @property {number} [last_line]
 * @property {boolean} [valid]
 * @property {string} [summary]
 * @property {string} [reading]
 * @property {Replay | null} [replay]
 * @property {string | null} [problem] Why there is no replay.
 */

/** @typedef {{ entries: Entry[], has_more: boolean }} Listing */

/** @typedef {{ name: string, lesson: string, text: string, listing: Listing }} Example */

/**
 * @type {{
 *   served: boolean,
 *   file: string | null,
 *   listing: Listing | null,
 *   rules: Rules,
 *   default_rules: Rules,
 *   examples: Example[],
 *   solution: string,
 *   max_bytes: number,
 * }}
 */
export const given = JSON.parse(document.getElementById("data")?.textContent ?? "");
