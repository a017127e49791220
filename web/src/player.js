// Where the playback is. It knows nothing of the document: views listen for "load" and "move".

import { clamp } from "./clamp.js";
import { Tour } from "./tour.js";

/** Moves a second at which the knight crosses to a square that was asked for. */
const GLIDE_SPEED = 6;

/** Faster than this, single moves cannot be followed, so none is shown as pending or spoken. */
const READABLE_SPEED = 4;

export class Player extends EventTarget {
  tour = new Tour();
  /** The check on show. */
  check = this.tour.timeline.waiting;
  /** Where the knight is drawn: it trails `check` by up to one move. */
  knight = this.check;
  playing = false;
  /** Moves a second. */
  speed = 2;
  glides = true;
  /** Progress towards the next check. */
  #beat = 0;
  /** The check at which play stops. */
  #end = 0;

  /** The last check whose verdict is in. */
  get reached() {
    return this.playing && this.isReadable ? Math.floor(this.knight) : this.check;
  }

  get isReadable() {
    return !this.playing || this.#rate <= READABLE_SPEED;
  }

  /** Checks a second. */
  get #rate() {
    return this.speed * this.tour.timeline.pace(this.check);
  }

  get isMoving() {
    return this.playing || this.knight !== this.check;
  }

  /** The line of the algorithm that is running. */
  get phase() {
    const phase = this.tour.timeline.phase(this.check);
    return phase !== "waiting" && this.reached === this.tour.lastCheck ? "answer" : phase;
  }

  /** @param {Tour} tour */
  load(tour) {
    this.tour = tour;
    this.playing = false;
    this.check = this.knight = tour.opening;
    this.dispatchEvent(new Event("load"));
    this.#moved();
  }

  /** Pauses at a check. Every control, row and square comes through here. @param {number} check */
  seek(check) {
    this.playing = false;
    this.#goTo(check);
    this.#moved();
  }

  reset() {
    this.seek(this.tour.timeline.waiting);
  }

  toggle() {
    if (this.playing || !this.tour.entry.replay) return this.seek(this.check);
    if (this.check === this.tour.lastCheck) this.reset();
    // Play stops where the lesson's code does. Playing on from there shows the rest.
    const { halt, lastCheck } = this.tour;
    this.#end = halt && halt.check > this.check ? halt.check : lastCheck;
    this.playing = true;
    this.#beat = 0.9;
    this.#moved();
  }

  /** Lets time pass. @param {number} seconds */
  advance(seconds) {
    if (this.playing) {
      this.#beat += seconds * this.#rate;
      // A line that is played faster hands none of its speed on to the moves.
      const beats = Math.min(Math.floor(this.#beat), this.check < 0 ? -this.check : Infinity);
      this.#beat %= 1;
      this.#goTo(Math.min(this.check + beats, this.#end));
    }
    // In play, the knight spends half of each beat on its way and half at rest.
    const stride = seconds * (this.playing ? 2 * this.speed : GLIDE_SPEED);
    const gap = this.check - this.knight;
    this.knight = Math.abs(gap) <= stride ? this.check : this.knight + Math.sign(gap) * stride;
    if (this.knight === this.#end) this.playing = false;
    this.#moved();
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    const check = clamp(wanted, this.tour.timeline.waiting, this.tour.lastCheck);
    if (check === this.check) return;
    const isOneMove = check >= 0 && Math.abs(check - this.check) === 1;
    this.knight = this.glides && isOneMove ? this.check : check;
    this.check = check;
  }

  #moved() {
    this.dispatchEvent(new Event("move"));
  }
}
