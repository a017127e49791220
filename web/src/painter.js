// Draws the board. Only the squares in view are touched, so a large one costs no more.

import { LEGIBLE } from "./camera.js";
import { clamp } from "./clamp.js";
import { Lines } from "./lines.js";
import { Overview } from "./overview.js";

/** @import { Camera } from "./camera.js" */
/** @import { Square } from "./data.js" */
/** @import { Scene } from "./lines.js" */
/** @import { Tour } from "./tour.js" */

/** The style sheet's variables that are used here. */
const COLOURS =
  "light dark light-visited dark-visited path disc number bad on-bad muted warn good hole".split(
    " ",
  );

/** Below this many pixels a square, the path is a blur, and the overview is drawn instead. */
const TRACEABLE = 6;

/** Faults marked on a view of the whole board. More would bury it. */
const MAX_DOTS = 100;

/** The sign on the squares of each kind of fault. @type {Record<string, string>} */
const SIGNS = { repeated: "=", revisited: "=", out_of_range: "!", on_hole: "!", unvisited: "?" };

export class Painter {
  #context;
  #camera;
  #tour;
  #style;
  #lines;
  /** The sign of each faulty square. @type {Map<number, string>} */
  #signs = new Map();
  /** @type {Overview | undefined} */
  #overview;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {Tour} tour
   */
  constructor(canvas, camera, tour) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#camera = camera;
    this.#tour = tour;
    const style = getComputedStyle(canvas);
    const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
    this.#style = { ...Object.fromEntries(colours), font: style.fontFamily };
    this.#lines = new Lines(this.#context, camera, tour, this.#style);
    for (const { kind, squares, count = 0 } of tour.faults.filter(({ kind }) => kind in SIGNS)) {
      // Signs on only the first of many empty squares would suggest that the rest are sound.
      if (kind === "unvisited" && count > squares.length) continue;
      for (const square of squares.filter((square) => tour.contains(square))) {
        // Among unvisited squares, the fault also points at the last that was reached.
        if (kind === "unvisited" && tour.checkOn(square) !== undefined) continue;
        this.#signs.set(tour.index(square), SIGNS[kind]);
      }
    }
  }

  /** @param {Scene} scene */
  paint(scene) {
    const [context, { side, frame }] = [this.#context, this.#camera];
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round" });
    this.#coordinates();
    context.beginPath();
    context.roundRect(...frame, 4);
    context.clip();
    if (side < TRACEABLE) {
      this.#whole(context, frame, scene.reached);
    } else {
      this.#squares(scene);
      this.#lines.legal(scene);
    }
    this.#lines.illegal(scene);
    this.#lines.cause(scene);
    if (side >= LEGIBLE) this.#eachSquare((square) => this.#number(square, scene));
    else this.#faultDots(context, (square) => this.#camera.point(square), 4);
    if (scene.cursor) this.#cursor(scene.cursor);
  }

  /**
   * The whole board in small, with a frame round the part in view.
   * @param {HTMLCanvasElement} canvas
   * @param {Scene} scene
   */
  paintMap(canvas, { reached }) {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const { down, across } = this.#camera;
    /** @type {(place: Square) => [number, number]} */
    const point = ([row, col]) => [
      ((col + 0.5) / across.squares) * canvas.width,
      ((row + 0.5) / down.squares) * canvas.height,
    ];
    this.#whole(context, [0, 0, canvas.width, canvas.height], reached);
    this.#faultDots(context, point, 5);
    const [x, y] = point([down.middle, across.middle]);
    const [width, height] = point([down.span, across.span]).map((side) => Math.max(side, 12));
    Object.assign(context, { strokeStyle: this.#style.number, lineWidth: 3 });
    context.strokeRect(x - width / 2, y - height / 2, width, height);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {[number, number, number, number]} frame
   * @param {number} reached
   */
  #whole(context, frame, reached) {
    this.#overview ??= new Overview(this.#tour);
    context.fillStyle = this.#style.light;
    context.fillRect(...frame);
    context.drawImage(this.#overview.picture(reached), ...frame);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {(square: Square) => [number, number]} point
   * @param {number} radius
   */
  #faultDots(context, point, radius) {
    const faults = this.#tour.faults.slice(0, MAX_DOTS);
    Object.assign(context, { fillStyle: this.#style.bad, strokeStyle: "white", lineWidth: 1.5 });
    const dotted = faults.flatMap(({ kind, squares }) =>
      squares.slice(kind === "repeated" ? 0 : -1),
    );
    for (const square of dotted) {
      context.beginPath();
      context.arc(...point(square), radius, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  }

  /** @param {(square: Square) => void} visit */
  #eachSquare(visit) {
    const { down, across } = this.#camera;
    for (let row = down.first; row <= down.last; row++) {
      for (let col = across.first; col <= across.last; col++) visit([row, col]);
    }
  }

  #coordinates() {
    const [context, { down, across }] = [this.#context, this.#camera];
    /** @type {(axis: typeof down, room: number, draw: (place: number, pixel: number) => void) => void} */
    const along = (axis, room, draw) => {
      const every = roundNumberFrom(room / axis.scale);
      for (let place = Math.ceil(axis.first / every) * every; place <= axis.last; place += every) {
        if (axis.square(axis.pixel(place)) >= 0) draw(place, axis.pixel(place));
      }
    };
    context.save();
    Object.assign(context, { fillStyle: this.#style.muted, font: `500 11px ${this.#style.font}` });
    along(across, 10 + 7 * String(across.squares).length, (col, x) =>
      context.fillText(this.#tour.labels([0, col])[1], x, down.start + down.length + 12),
    );
    context.textAlign = "right";
    along(down, 18, (row, y) =>
      context.fillText(this.#tour.labels([row, 0])[0], across.start - 7, Math.max(y, 6)),
    );
    context.restore();
  }

  /** @param {Scene} scene */
  #squares({ reached }) {
    const [context, style, { side, frame }] = [this.#context, this.#style, this.#camera];

    context.fillStyle = style.light;
    context.fillRect(...frame);
    this.#eachSquare((square) => {
      const [x, y] = this.#camera.point(square);
      const shade = (square[0] + square[1]) % 2 ? "dark" : "light";
      const colour = this.#visit(square, reached) === undefined ? shade : `${shade}-visited`;
      context.fillStyle = style[this.#tour.isHole(square) ? "hole" : colour];
      context.fillRect(x - side / 2, y - side / 2, side, side);
    });
  }

  /**
   * The check at which the knight has stood on a square, if it has.
   * @param {Square} square
   * @param {number} reached
   */
  #visit(square, reached) {
    const check = this.#tour.checkOn(square) ?? Number.POSITIVE_INFINITY;
    return check <= reached && this.#tour.square(check) ? check : undefined;
  }

  /**
   * A square's number: bare until it is visited, then on a disc, with a sign if it is at fault.
   * @param {Square} square
   * @param {Scene} scene
   */
  #number(square, { reached, knight }) {
    const [context, style, tour, { side }] = [this.#context, this.#style, this.#tour, this.#camera];
    const [x, y] = this.#camera.point(square);
    // The knight wears the number of the square that it covers.
    const isCovered = knight?.[0] === square[0] && knight[1] === square[1];
    const isBareHole = tour.isHole(square) && !this.#signs.has(tour.index(square));
    const written =
      isCovered || isBareHole ? "" : String(tour.numberOn(square) ?? "").replace("-", "−");
    const text = written.length > 7 ? `${written.slice(0, 4)}…` : written;
    const size = Math.min(clamp(side * 0.24, 11.5, 24), (side * 1.14) / text.length);
    const visit = this.#visit(square, reached);
    const isIllegal = visit !== undefined && tour.result(visit) === "illegal";
    const sign = isIllegal ? "✗" : this.#signs.get(tour.index(square));
    if (text && (visit !== undefined || (sign && sign !== SIGNS.unvisited))) {
      const height = size * (text.length > 3 ? 1.6 : 1.85);
      const width = Math.max(height, size * (0.66 * text.length + 0.45));
      context.beginPath();
      context.roundRect(x - width / 2, y - height / 2, width, height, height);
      context.fillStyle = style.disc;
      context.fill();
      context.strokeStyle = sign ? style.bad : style.path;
      context.lineWidth = side > 50 ? 2 : 1;
      context.stroke();
    }
    context.fillStyle = style.number;
    context.font = `${visit === undefined ? 400 : 600} ${size}px ${style.font}`;
    context.fillText(text, x, y + size * 0.06);
    if (sign) this.#sign(sign, x + side / 2, y - side / 2);
  }

  /**
   * @param {string} sign
   * @param {number} right
   * @param {number} top
   */
  #sign(sign, right, top) {
    const context = this.#context;
    const radius = clamp(this.#camera.side * 0.13, 5, 12);
    const [x, y] = [right - 1.15 * radius, top + 1.15 * radius];
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = this.#style.bad;
    context.fill();
    context.fillStyle = this.#style["on-bad"];
    context.font = `700 ${1.35 * radius}px ${this.#style.font}`;
    context.fillText(sign, x, y + 0.5);
  }

  /** @param {Square} square */
  #cursor(square) {
    const [x, y] = this.#camera.point(square);
    const side = Math.max(this.#camera.side - 3, 10);
    Object.assign(this.#context, { strokeStyle: this.#style.number, lineWidth: 2.5 });
    this.#context.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}

/** The least of 1, 2, 5, 10, 20… that is no less. @param {number} least */
function roundNumberFrom(least) {
  const power = 10 ** Math.max(Math.floor(Math.log10(least)), 0);
  return power * ([1, 2, 5].find((unit) => unit * power >= least) ?? 10);
}
