// Where the playback is. It knows nothing of the document: views listen for "load" and "move".

import { clamp } from "./clamp.js";
import { Tour } from "./tour.js";

/** The place before the first check. */
export const WAITING = -1;

/** Moves a second at which the knight crosses to a square that was asked for. */
const GLIDE_SPEED = 6;

/** Faster than this, single moves cannot be followed, so none is shown as pending or spoken. */
const READABLE_SPEED = 4;

export class Player extends EventTarget {
  tour = new Tour({});
  /** The check on show. */
  check = WAITING;
  /** Where the knight is drawn: it trails `check` by up to one move. */
  knight = WAITING;
  playing = false;
  /** Moves a second. */
  speed = 2;
  glides = true;
  /** Progress towards the next check. From the top it starts a beat early, to build the table. */
  #beat = 0;

  /** The last check whose verdict is in. */
  get reached() {
    return this.playing && this.isReadable ? Math.floor(this.knight) : this.check;
  }

  get isReadable() {
    return !this.playing || this.speed <= READABLE_SPEED;
  }

  get isMoving() {
    return this.playing || this.knight !== this.check;
  }

  /** The line of the algorithm that is running. */
  get phase() {
    if (this.check === WAITING) {
      if (!this.playing) return "waiting";
      return this.#beat < 0 ? "build" : "numbers";
    }
    if (this.reached === this.tour.lastCheck) return "answer";
    return this.check === 0 ? "start" : "moves";
  }

  /**
   * @param {Tour} tour
   * @param {number} check
   */
  load(tour, check) {
    this.tour = tour;
    this.playing = false;
    this.check = this.knight = check;
    this.dispatchEvent(new Event("load"));
    this.#moved();
  }

  /** Pauses at a check. Every control, row and square comes through here. @param {number} check */
  seek(check) {
    this.playing = false;
    this.#goTo(check);
    this.#moved();
  }

  toggle() {
    if (this.playing || this.tour.lastCheck === WAITING) return this.seek(this.check);
    if (this.check === this.tour.lastCheck) this.check = this.knight = WAITING;
    this.playing = true;
    this.#beat = this.check === WAITING ? -1 : 0.9;
    this.#moved();
  }

  /** Lets time pass. @param {number} seconds */
  advance(seconds) {
    if (this.playing) {
      this.#beat += seconds * this.speed;
      const beats = Math.max(Math.floor(this.#beat), 0);
      this.#beat -= beats;
      this.#goTo(this.check + beats);
    }
    // In play, the knight spends half of each beat on its way and half at rest.
    const stride = seconds * (this.playing ? 2 * this.speed : GLIDE_SPEED);
    const gap = this.check - this.knight;
    this.knight = Math.abs(gap) <= stride ? this.check : this.knight + Math.sign(gap) * stride;
    if (this.knight === this.tour.lastCheck) this.playing = false;
    this.#moved();
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    const check = clamp(wanted, WAITING, this.tour.lastCheck);
    if (check === this.check) return;
    this.knight = this.glides && Math.abs(check - this.check) === 1 ? this.check : check;
    this.check = check;
  }

  #moved() {
    this.dispatchEvent(new Event("move"));
  }
}
