// What the Rust side sends. `src/page/` is where each of these is made.

/** @typedef {[row: number, col: number]} Square */

/**
 * @typedef {object} Rules The flags of `ktour check` as typed, empty where not given.
 * @property {boolean} any
 * @property {string} size
 * @property {string} start
 * @property {string} first
 * @property {boolean} closed
 * @property {string} moves
 * @property {string} input
 * @property {boolean} holes
 * @property {string} shape
 */

/**
 * @typedef {object} Fault
 * @property {string} kind
 * @property {string} message
 * @property {string} [hint]
 * @property {number} [count]
 * @property {number} [number]
 * @property {number} [through]
 * @property {{ step: number } | null} [reached]
 */

/**
 * @typedef {object} Report A line of `ktour check --json`.
 * @property {"grid" | "pairs" | "squares" | "indices"} form
 * @property {boolean} valid
 * @property {boolean} tour
 * @property {boolean} closed
 * @property {number} rows
 * @property {number} cols
 * @property {number} first
 * @property {number} fault_count
 * @property {Fault[]} faults
 * @property {{ message: string }[]} [hints]
 * @property {Why} [why]
 */

/**
 * @typedef {object} Why How much of the walk a tour can keep.
 * @property {number} keep
 * @property {boolean} exact
 * @property {Square | null} from
 * @property {Square | null} fatal
 * @property {Square | null} instead
 * @property {Square[]} marked The squares that the fatal move dooms.
 * @property {string} message
 */

/** @typedef {"size" | "build" | "start" | "moves" | "answer"} Phase A line of the algorithm. */

/** @typedef {{ phase: Phase, check?: number, squares: Square[] }} Spot Where a fault shows. */

/** @typedef {(number | null)[]} Column A value for each check, null where a square is unknown. */

/**
 * @typedef {object} Replay
 * @property {Report} report
 * @property {Spot[]} spots
 * @property {{ rows: Column, cols: Column, d_rows: Column, d_cols: Column, results: string }} checks
 * @property {(number | string)[] | null} cells A grid's numbers in reading order.
 * @property {string | null} shape A line a row, with # for a hole.
 * @property {number} lowest The lowest number that the rules allow.
 * @property {Square | null} required_start
 * @property {Rules | null} accepted_by
 */

/** @typedef {"fault" | "unreadable" | "convention" | "valid"} Grade */

/**
 * @typedef {object} Entry A board, or a place where one could not be read.
 * @property {number} number Its place among all the boards, from 1.
 * @property {number} file
 * @property {number} index Its place in its file, from 0.
 * @property {Grade} grade
 * @property {number} [line]
 * @property {number} [column]
 * @property {number} [last_line]
 * @property {string} [summary]
 * @property {string} [reading]
 * @property {Replay | null} [replay]
 * @property {string | null} [problem] Why there is no replay.
 */

/** @typedef {Pick<Entry, "file" | "index">} Place */

/** @typedef {{ entries: Entry[], tally: Partial<Record<Grade, number>> }} Listing */

/**
 * @typedef {object} Example
 * @property {string} name
 * @property {string} lesson
 * @property {string} text
 * @property {boolean} is_first
 * @property {Rules} rules
 * @property {Listing} listing
 */

/**
 * @type {{
 *   library: { place: "server" | "inside" | "absent", wasm?: string, listing?: Listing | null },
 *   file: string | null,
 *   rules: Rules,
 *   default_rules: Rules,
 *   examples: Example[],
 *   solution: string,
 *   max_bytes: number,
 * }}
 */
export const given = JSON.parse(document.getElementById("data")?.textContent ?? "");
