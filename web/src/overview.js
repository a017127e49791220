// A whole board as a small picture, each square shaded by when the knight reaches it.

/** @import { Tour } from "./tour.js" */

const MAX_SIDE = 360;
const NEVER = 2 ** 31 - 1;

/** From teal at the first step to indigo at the last, as pixels. Both themes show them well. */
const SHADES = new Uint32Array(
  Uint8Array.from({ length: 256 * 4 }, (_, at) => {
    const [first, last] = [
      [110, 205, 185, 255],
      [70, 95, 200, 255],
    ].map((colour) => colour[at % 4]);
    return first + ((last - first) * (at >> 2)) / 255;
  }).buffer,
);

export class Overview {
  #canvas = document.createElement("canvas");
  /** The earliest check under each pixel. */
  #checks;
  #image;
  #shadesPerCheck;
  #painted = Number.NaN;

  /** @param {Tour} tour */
  constructor(tour) {
    const { rows, cols } = tour.report;
    const [width, height] = [Math.min(cols, MAX_SIDE), Math.min(rows, MAX_SIDE)];
    Object.assign(this.#canvas, { width, height });
    this.#image = new ImageData(width, height);
    this.#shadesPerCheck = SHADES.length / (tour.lastCheck + 1);
    this.#checks = new Int32Array(width * height).fill(NEVER);
    for (let check = tour.lastCheck; check >= 0; check--) {
      const square = tour.square(check);
      if (!square || !tour.contains(square)) continue;
      const [y, x] = [(square[0] * height) / rows, (square[1] * width) / cols];
      this.#checks[Math.floor(y) * width + Math.floor(x)] = check;
    }
  }

  /** The picture up to a check, clear where the knight has not been. @param {number} reached */
  picture(reached) {
    if (reached !== this.#painted) {
      const pixels = new Uint32Array(this.#image.data.buffer);
      for (let at = 0; at < pixels.length; at++) {
        const check = this.#checks[at];
        pixels[at] = check <= reached ? SHADES[Math.floor(check * this.#shadesPerCheck)] : 0;
      }
      this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
      this.#painted = reached;
    }
    return this.#canvas;
  }
}
