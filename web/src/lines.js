// Draws the moves on the board: those that were made, and the one that should have been.

import { LEGIBLE } from "./camera.js";
import { clamp } from "./clamp.js";

/** @import { Camera } from "./camera.js" */
/** @import { Square } from "./data.js" */
/** @import { Tour } from "./tour.js" */

/** @typedef {{ reached: number, knight: Square | null, cursor: Square | null }} Scene */

/** The latest moves stand out from the rest of the path. */
const RECENT_MOVES = 2;

/** A shuffled board has a long illegal move for every square: the latest few say as much. */
const MAX_ILLEGAL_MOVES = 60;

export class Lines {
  #context;
  #camera;
  #tour;
  #style;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Tour} tour
   * @param {Record<string, string>} style
   */
  constructor(context, camera, tour, style) {
    this.#context = context;
    this.#camera = camera;
    this.#tour = tour;
    this.#style = style;
  }

  /** @param {Scene} scene */
  legal({ reached, knight }) {
    const [tour, camera] = [this.#tour, this.#camera];
    const { rows, cols, results } = tour.checks;
    const [top, bottom] = [camera.down.first - 2, camera.down.last + 2];
    const [left, right] = [camera.across.first - 2, camera.across.last + 2];
    const [earlier, legal, closing] = Array.from({ length: 3 }, () => new Path2D());
    for (let check = reached; check > 0; check--) {
      const [row, col] = [rows[check] ?? -3, cols[check] ?? -3];
      if (results[check] === "l" && row >= top && row <= bottom && col >= left && col <= right) {
        const path = reached - check < RECENT_MOVES ? legal : earlier;
        this.#line(path, tour.square(check - 1), [row, col]);
      }
    }
    if (tour.result(reached + 1) === "legal") this.#line(legal, tour.square(reached), knight);
    if (tour.report.closed && reached === tour.lastCheck)
      this.#line(closing, knight, tour.square(0));
    const width = this.#lineWidth;
    this.#context.globalAlpha = camera.side < LEGIBLE ? 0.9 : 0.5;
    this.#stroke(earlier, this.#style.path, 0.8 * width, []);
    this.#context.globalAlpha = 1;
    this.#stroke(legal, this.#style.path, 1.2 * width, []);
    this.#stroke(closing, this.#style.path, width, [0, 2.5 * width]);
  }

  /** These are drawn at any scale. @param {Scene} scene */
  illegal({ reached, knight }) {
    const [tour, path, width] = [this.#tour, new Path2D(), Math.max(this.#lineWidth, 2)];
    let check = reached + 1;
    if (tour.result(check) === "illegal") this.#line(path, tour.square(reached), knight);
    for (let left = MAX_ILLEGAL_MOVES; left > 0 && check > 0; left--) {
      check = tour.checks.results.lastIndexOf("i", check - 1);
      this.#line(path, tour.square(check - 1), tour.square(check));
    }
    this.#stroke(path, this.#style.bad, 1.3 * width, [2.5 * width, 3 * width]);
  }

  /** The fatal move, the squares that it dooms, and the way that a tour goes. @param {Scene} scene */
  cause({ reached }) {
    const [{ why }, { warn, good }] = [this.#tour, this.#style];
    if (!why?.exact || !why.from) return;
    // Beside another fault, the marks give way once their step is past.
    if (this.#tour.isStuck ? reached < why.check : reached !== why.check) return;
    const [side, width] = [Math.max(this.#camera.side, 12), Math.max(this.#lineWidth, 2)];
    const [fatal, instead, doomed] = Array.from({ length: 3 }, () => new Path2D());
    /** @type {(path: Path2D, square: Square) => void} */
    const frame = (path, square) => {
      const [x, y] = this.#camera.point(square);
      path.roundRect(x - 0.44 * side, y - 0.44 * side, 0.88 * side, 0.88 * side, 0.12 * side);
    };
    for (const square of why.marked) frame(doomed, square);
    if (why.fatal) frame(fatal, why.fatal);
    if (why.instead) frame(instead, why.instead);
    this.#line(fatal, why.from, why.fatal);
    this.#line(instead, why.from, why.instead && shortOf(why.instead, why.from));
    this.#context.globalAlpha = 0.25;
    this.#context.fillStyle = warn;
    this.#context.fill(doomed);
    this.#context.globalAlpha = 1;
    this.#stroke(doomed, warn, width, [0, 2 * width]);
    this.#stroke(fatal, warn, 1.4 * width, []);
    this.#stroke(instead, good, 1.2 * width, [2 * width, 2.5 * width]);
  }

  get #lineWidth() {
    return clamp(this.#camera.side * 0.04, 1.2, 3.5);
  }

  /**
   * @param {Path2D} path
   * @param {Square | null} from
   * @param {Square | null} to
   */
  #line(path, from, to) {
    if (!from || !to) return;
    path.moveTo(...this.#camera.point(from));
    path.lineTo(...this.#camera.point(to));
  }

  /**
   * @param {Path2D} path
   * @param {string} strokeStyle
   * @param {number} lineWidth
   * @param {number[]} dashes
   */
  #stroke(path, strokeStyle, lineWidth, dashes) {
    Object.assign(this.#context, { strokeStyle, lineWidth }).setLineDash(dashes);
    this.#context.stroke(path);
    this.#context.setLineDash([]);
  }
}

/**
 * Where a line to a square ends if it is to leave the number clear.
 * @param {Square} to
 * @param {Square} from
 * @returns {Square}
 */
function shortOf([row, col], from) {
  const [down, across] = [row - from[0], col - from[1]];
  const share = 0.44 / Math.max(Math.abs(down), Math.abs(across));
  return [row - share * down, col - share * across];
}
