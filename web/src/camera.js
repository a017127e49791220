// Which part of the board is in view, and at what scale.

import { clamp } from "./clamp.js";

/** @import { Square } from "./data.js" */

/** Pixels kept for the coordinates, left of the board and below it. */
const GUTTER = 20;

/** The least square that shows a number of up to three digits well, in pixels. */
export const LEGIBLE = 27;

/** The square of a board too large to show whole, and of one with room to spare. */
const CLOSE_UP = 52;
const LARGEST = 150;

/** The pixels of a square that each digit of its number needs. */
const DIGIT = 11.5;

/** The share of the view, on each side of its middle, that the knight roams without moving it. */
const SLACK = 0.22;

/** One direction of the view. Places along it count squares; the middle of the first is 0. */
class Axis {
  squares = 1;
  /** The side of a square, where the view begins and how long it is, in pixels. */
  scale = 1;
  start = 0;
  length = 1;
  /** The place in the middle of the view. */
  middle = 0;

  /**
   * @param {number} squares
   * @param {number} scale
   * @param {number} start
   * @param {number} room
   */
  fit(squares, scale, start, room) {
    const length = Math.min(room, squares * scale);
    Object.assign(this, { squares, scale, length, start: start + Math.floor((room - length) / 2) });
    this.centre(this.middle);
  }

  /** The squares in view. */
  get span() {
    return this.length / this.scale;
  }

  get first() {
    return Math.max(Math.floor(this.middle - this.span / 2 + 0.501), 0);
  }

  get last() {
    return Math.min(Math.ceil(this.middle + this.span / 2 - 0.501), this.squares - 1);
  }

  /** @param {number} place */
  centre(place) {
    this.middle = clamp(place, (this.span - 1) / 2, this.squares - (this.span + 1) / 2);
  }

  /** Keeps a place in view, and centres one that has leapt out of it. @param {number} place */
  follow(place) {
    const slack = Math.abs(place - this.middle) > this.span / 2 + 2 ? 0 : SLACK * this.span;
    this.centre(clamp(this.middle, place - slack, place + slack));
  }

  /** A place off the board is drawn on its edge. @param {number} place */
  pixel(place) {
    const onBoard = clamp(place, -0.5, this.squares - 0.5);
    return this.start + this.length / 2 + (onBoard - this.middle) * this.scale;
  }

  /** The square under a pixel, or -1. @param {number} pixel */
  square(pixel) {
    const offset = pixel - this.start;
    if (offset < 0 || offset >= this.length) return -1;
    return Math.floor(this.middle + 0.5 + (offset - this.length / 2) / this.scale);
  }
}

export class Camera {
  down = new Axis();
  across = new Axis();
  /** Whether the whole board would be too small to read. */
  isLarge = false;
  /** Show the whole of a large board all the same. */
  zoomedOut = false;

  /**
   * @param {{ rows: number, cols: number }} board
   * @param {number} width
   * @param {number} height
   */
  fit({ rows, cols }, width, height) {
    const left = Math.max(GUTTER, 8 + 7 * String(rows).length);
    const [wide, high] = [Math.max(width - left, 1), Math.max(height - GUTTER, 1)];
    const whole = Math.min(wide / cols, high / rows, LARGEST);
    this.isLarge = whole < LEGIBLE;
    const closeUp = Math.max(CLOSE_UP, Math.ceil(DIGIT * String(rows * cols - 1).length));
    const scale = !this.isLarge ? Math.floor(whole) : this.zoomedOut ? whole : closeUp;
    // Seen whole, a long thin board is stretched so that it is more than a line.
    const stretched = (/** @type {number} */ squares) =>
      scale < 1 ? Math.max(scale, CLOSE_UP / squares) : scale;
    this.down.fit(rows, stretched(rows), 0, high);
    this.across.fit(cols, stretched(cols), left, wide);
  }

  /** The size of the smaller side of a square. */
  get side() {
    return Math.min(this.down.scale, this.across.scale);
  }

  /** @param {Square} place */
  follow([row, col]) {
    this.down.follow(row);
    this.across.follow(col);
  }

  /** @param {Square} place */
  centre([row, col]) {
    this.down.centre(row);
    this.across.centre(col);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  drag(x, y) {
    this.centre([this.down.middle - y / this.side, this.across.middle - x / this.side]);
  }

  /**
   * @param {Square} place
   * @returns {[x: number, y: number]}
   */
  point([row, col]) {
    return [this.across.pixel(col), this.down.pixel(row)];
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Square}
   */
  square(x, y) {
    return [this.down.square(y), this.across.square(x)];
  }

  /** @returns {[x: number, y: number, width: number, height: number]} */
  get frame() {
    return [this.across.start, this.down.start, this.across.length, this.down.length];
  }
}
