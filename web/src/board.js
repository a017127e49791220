// The board on the page: the knight on it, and pointing at its squares by mouse, touch or keys.

import { Camera } from "./camera.js";
import { clamp } from "./clamp.js";
import { announce, byId, setText } from "./dom.js";
import { Painter } from "./painter.js";

/** @import { Square } from "./data.js" */
/** @import { Player } from "./player.js" */

/** @type {Record<string, Square>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Pixels that a pointer travels before a press is a drag. */
const DRAG = 5;

/** The knight's least size, and the long and least sides of the map, in pixels. */
const LEAST_KNIGHT = 30;
const MAP = { long: 96, least: 14 };

export class Board {
  camera = new Camera();
  /** The square pointed at, until the knight next moves. @type {Square | null} */
  #cursor = null;
  #canvas = byId("board", HTMLCanvasElement);
  #map = byId("map", HTMLCanvasElement);
  #player;
  #painter;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#painter = new Painter(this.#canvas, this.camera, player.tour);
    let shown = player.check;
    player.addEventListener("load", () => this.#restyle());
    player.addEventListener("move", () => {
      if (player.check !== shown) this.#cursor = this.#lookedAt();
      shown = player.check;
      this.#follow();
    });
    new ResizeObserver(() => this.#resize()).observe(this.#canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#restyle());
    byId("zoom").addEventListener("click", () => {
      this.camera.zoomedOut = !this.camera.zoomedOut;
      this.#resize();
    });
    this.#listenToPointer();
    this.#canvas.addEventListener("keydown", (event) => this.#onKey(event));
    this.#canvas.addEventListener("focus", () => this.point(this.chosen));
    this.#canvas.addEventListener("blur", () => this.#draw());
  }

  /**
   * The square pointed at, or else the knight's.
   * @returns {Square}
   */
  get chosen() {
    const { tour, check } = this.#player;
    return this.#within(this.#cursor ?? tour.lastSquare(check) ?? [0, 0]);
  }

  /** Puts the cursor on a square and brings it into view. @param {Square} square */
  point(square) {
    this.#cursor = this.#within(square);
    this.#follow();
  }

  /**
   * @param {Square} square
   * @returns {Square} The nearest that is on the board.
   */
  #within([row, col]) {
    const { rows, cols } = this.#player.tour.report;
    return [clamp(row, 0, rows - 1), clamp(col, 0, cols - 1)];
  }

  /** Before the knight sets off, the square that the algorithm is looking at. */
  #lookedAt() {
    const { tour, check } = this.#player;
    const square = tour.building(check);
    return square ? this.#within(square) : null;
  }

  /** @param {Square} square */
  #goTo(square) {
    const check = this.#player.tour.checkOn(square);
    if (check !== undefined) this.#player.seek(check);
    this.point(square);
  }

  #listenToPointer() {
    const [canvas, map] = [this.#canvas, this.#map];
    let travelled = 0;
    // Focus would give the arrow keys to the cursor, and after a click they should still step.
    canvas.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    canvas.addEventListener("pointerdown", ({ pointerId }) => {
      travelled = 0;
      canvas.setPointerCapture(pointerId);
    });
    canvas.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
      if (!canvas.hasPointerCapture(pointerId) || map.hidden) return;
      travelled += Math.hypot(movementX, movementY);
      this.camera.drag(movementX, movementY);
      this.#draw();
    });
    // The first click of a double one may move the view, so the second is no new choice.
    canvas.addEventListener("click", ({ offsetX, offsetY, detail }) => {
      const square = this.camera.square(offsetX, offsetY);
      if (travelled < DRAG && detail < 2 && this.#player.tour.contains(square)) this.#goTo(square);
    });
    map.addEventListener("click", ({ offsetX, offsetY }) => {
      const { rows, cols } = this.#player.tour.report;
      const [down, across] = [offsetY / map.clientHeight, offsetX / map.clientWidth];
      this.#goTo(this.#within([Math.floor(down * rows), Math.floor(across * cols)]));
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [{ tour }, [row, col], arrow] = [this.#player, this.chosen, ARROWS[event.key]];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) {
      this.point([row + arrow[0], col + arrow[1]]);
      const holds = `holds ${tour.numberOn(this.chosen) ?? "no step"}`;
      announce(`${tour.name(this.chosen)} ${tour.isHole(this.chosen) ? "is a hole" : holds}`);
    } else if (event.key === "Enter") {
      this.#goTo(this.chosen);
    } else {
      return;
    }
    event.preventDefault();
  }

  #restyle() {
    this.#cursor = this.#lookedAt();
    this.#painter = new Painter(this.#canvas, this.camera, this.#player.tour);
    this.#resize();
  }

  #resize() {
    const [canvas, map, { camera }] = [this.#canvas, this.#map, this];
    const { report } = this.#player.tour;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    camera.fit(report, canvas.clientWidth, canvas.clientHeight);
    byId("zoom").hidden = !camera.isLarge;
    byId("zoom").ariaPressed = String(camera.zoomedOut);
    map.hidden = !camera.isLarge || camera.zoomedOut;
    canvas.classList.toggle("draggable", !map.hidden);
    const [width, height] = [report.cols, report.rows].map((squares) =>
      Math.max((MAP.long * squares) / Math.max(report.rows, report.cols), MAP.least),
    );
    Object.assign(map, { width: 2 * width, height: 2 * height }).style.width = `${width}px`;
    this.#follow();
  }

  /**
   * Where the knight is, which is between squares while it moves.
   * @returns {Square | null}
   */
  #knight() {
    const { tour, knight } = this.#player;
    const [from, to] = [Math.floor, Math.ceil].map((end) => tour.lastSquare(end(knight)));
    if (!from || !to) return to;
    const share = (1 - Math.cos(Math.PI * (knight % 1))) / 2;
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  }

  #follow() {
    this.camera.follow(this.#cursor ?? this.#knight() ?? this.chosen);
    this.#draw();
  }

  #draw() {
    const [{ tour, knight: place }, knight] = [this.#player, this.#knight()];
    const isFocused = document.activeElement === this.#canvas;
    const isOnKnight = String(this.#cursor) === String(tour.square(this.#player.check));
    const cursor = isFocused ? this.chosen : isOnKnight ? null : this.#cursor;
    const scene = { reached: Math.floor(place), knight, cursor };
    this.#painter.paint(scene);
    if (!this.#map.hidden) this.#painter.paintMap(this.#map, scene);
    this.#placeKnight(knight);
  }

  /** @param {Square | null} place */
  #placeKnight(place) {
    const [{ tour, knight }, { down, across, side }] = [this.#player, this.camera];
    const piece = byId("knight");
    const [x, y] = this.camera.point(place ?? [0, 0]);
    const inView = (/** @type {typeof down} */ axis, /** @type {number} */ pixel) =>
      pixel > axis.start - 1 && pixel < axis.start + axis.length + 1;
    piece.hidden = !place || !inView(across, x) || !inView(down, y);
    piece.style.setProperty("--side", `${Math.max(side, LEAST_KNIGHT)}px`);
    piece.style.translate = `${x}px ${y}px`;

    const standing = Math.round(knight);
    const square = tour.lastSquare(standing);
    piece.dataset.result = tour.result(standing) ?? "pending";
    const step = tour.square(standing) ? tour.step(standing) : square && tour.numberOn(square);
    setText(byId("knight-step"), step ?? "");
    // The map gives way to the knight.
    this.#map.style.left = x > across.start + 0.75 * across.length ? `${across.start + 8}px` : "";
  }
}
