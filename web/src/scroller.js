// Scrolls through any number of like items, with elements only for those in view.

import { clamp } from "./clamp.js";

/** Browsers refuse elements much longer than this, so a longer list scrolls to scale. */
const MAX_PIXELS = 4_000_000;

/** @type {Record<"down" | "across", { size: "height" | "width", scroll: "scrollTop" | "scrollLeft" }>} */
const AXES = {
  down: { size: "height", scroll: "scrollTop" },
  across: { size: "width", scroll: "scrollLeft" },
};

/**
 * @typedef {object} Items
 * @property {HTMLElement} parent Sticks to the start of the viewport, and holds the items.
 * @property {() => HTMLElement} make
 * @property {(item: HTMLElement, index: number) => void} fill
 * @property {(index: number) => void} choose
 */

export class Scroller {
  #viewport;
  #axis;
  #items;
  #count = 0;
  /** The first item in view, and how many fit whole. */
  #first = 0;
  #fitting = 1;
  #followed = 0;
  /** The pixels that the scroll bar moves through. */
  #travel = 0;
  /** Where `follow` left the scroll bar, which is too coarse to give `#first` back. */
  #placedAt = 0;

  /**
   * @param {HTMLElement} viewport Its one child is stretched to the length of the list.
   * @param {keyof typeof AXES} direction
   * @param {Items} items
   */
  constructor(viewport, direction, items) {
    this.#viewport = viewport;
    this.#axis = AXES[direction];
    this.#items = items;
    viewport.addEventListener("scroll", () => {
      const offset = viewport[this.#axis.scroll];
      if (offset === this.#placedAt) return;
      this.#placedAt = Number.NaN;
      this.#first = Math.round((offset / (this.#travel || 1)) * this.#lastFirst);
      this.#fill();
    });
    items.parent.addEventListener("click", ({ target }) => {
      const at = [...items.parent.children].findIndex((item) =>
        item.contains(/** @type {Node} */ (target)),
      );
      if (at >= 0) items.choose(this.#first + at);
    });
    new ResizeObserver(() => this.reset(this.#count, this.#followed)).observe(viewport);
  }

  get #lastFirst() {
    return Math.max(this.#count - this.#fitting, 0);
  }

  /**
   * @param {number} count
   * @param {number} index The item to have in view.
   */
  reset(count, index) {
    const [{ parent, make }, { size }] = [this.#items, this.#axis];
    const track = /** @type {HTMLElement} */ (this.#viewport.firstElementChild);
    this.#count = count;
    parent.replaceChildren(make());
    const room = size === "height" ? this.#viewport.clientHeight : this.#viewport.clientWidth;
    const pitch = parent.children[0].getBoundingClientRect()[size] || 1;
    const heading = parent.previousElementSibling?.getBoundingClientRect()[size] ?? 0;
    this.#fitting = Math.max(Math.floor((room - heading) / pitch), 1);
    this.#travel = Math.min(this.#lastFirst * pitch, MAX_PIXELS);
    track.style[size] = `${room + this.#travel}px`;
    track.style.setProperty("--room", `${room}px`);
    parent.replaceChildren(...Array.from({ length: Math.min(this.#fitting + 1, count) }, make));
    this.#placedAt = Number.NaN;
    this.follow(index);
  }

  /** Brings an item into view, with its neighbours if there is room. @param {number} index */
  follow(index) {
    const margin = Math.floor((this.#fitting - 1) / 3);
    const wanted = clamp(this.#first, index + margin + 1 - this.#fitting, index - margin);
    const first = clamp(wanted, 0, this.#lastFirst);
    if (first !== this.#first || Number.isNaN(this.#placedAt)) {
      this.#viewport[this.#axis.scroll] = (first / (this.#lastFirst || 1)) * this.#travel;
      this.#placedAt = this.#viewport[this.#axis.scroll];
    }
    [this.#first, this.#followed] = [first, index];
    this.#fill();
  }

  #fill() {
    const { parent, fill } = this.#items;
    [...parent.children].forEach((child, at) => {
      const item = /** @type {HTMLElement} */ (child);
      item.hidden = this.#first + at >= this.#count;
      if (!item.hidden) fill(item, this.#first + at);
    });
  }
}
