// What is open, and under which rules. It knows nothing of the document: views listen for "busy"
// and "change".

import { given } from "./data.js";
import { WAITING } from "./player.js";
import * as server from "./server.js";
import { Tour } from "./tour.js";

/** @import { Example, Listing, Rules, Square } from "./data.js" */
/** @import { Player } from "./player.js" */

/**
 * @typedef {object} Source Some text, and what was made of it.
 * @property {string} name
 * @property {Blob} text
 * @property {Rules} rules
 * @property {Listing} listing
 * @property {number} entry The board that is chosen.
 * @property {Example} [example]
 */

/** @typedef {Omit<Source, "listing" | "entry"> & { entry?: number }} Unjudged */

const MAX_UNDO = 20;
const EDITED = ", edited";

export class Workspace extends EventTarget {
  /** @type {Source} */
  source = sourceOf(given.examples[0]);
  /** The user's own source, kept while they look at an example. @type {Source | undefined} */
  own;
  /** The rules for whatever the user brings next. */
  rules = given.rules;
  /** What undo goes back through, the latest last. @type {Source[]} */
  history = [];
  /** Only the answer to the latest request is wanted. */
  #requests = 0;

  /** @param {Player} player */
  constructor(player) {
    super();
    this.player = player;
  }

  /** Opens what the command line gave, ready to be watched. */
  start() {
    const { file: name, listing, rules } = given;
    if (name === null) this.openExample(given.examples[0]);
    else if (listing) this.show(judged({ name, rules, text: new Blob() }, listing), WAITING);
    else this.#judge({ name, rules }, server.fetchFile(), WAITING);
  }

  /** @param {Example} example */
  openExample(example) {
    this.show(sourceOf(example), WAITING);
  }

  /**
   * @param {string} name
   * @param {Blob | Promise<Blob>} text
   */
  open(name, text) {
    this.#remember(this.own);
    return this.#judge({ name, rules: this.rules }, text);
  }

  /** Typing has the text area's own undo. @param {Blob} text */
  type(text) {
    this.history = [];
    return this.#judge({ name: "Your tour", rules: this.rules, entry: this.own?.entry }, text);
  }

  /** @param {number} entry */
  choose(entry) {
    this.show({ ...this.source, entry });
  }

  /** @param {Rules} rules */
  setRules(rules) {
    this.rules = rules;
    return this.#judge({ ...this.source, rules }, this.source.text);
  }

  /**
   * @param {Square} square
   * @param {string} number
   */
  edit(square, number) {
    const { name, rules } = this.source;
    this.#remember(this.own, this.source);
    const text = new Blob([this.player.tour.textWith(square, number)]);
    return this.#judge({ name: name.endsWith(EDITED) ? name : name + EDITED, rules }, text);
  }

  undo() {
    const source = this.history.pop();
    if (source) this.show(source);
  }

  /**
   * Makes a tour that keeps the rules, which give way on the size if they must.
   * @param {string} size
   * @param {boolean} closed
   */
  async generate(size, closed) {
    const asked = { ...this.rules, size, closed: closed || this.rules.closed };
    await this.open("Generated tour", await server.generate(asked));
    const { accepted_by } = this.player.tour.replay;
    if (accepted_by) await this.setRules(accepted_by);
  }

  /** @param {string} format */
  write(format) {
    const { text, rules, entry } = this.source;
    return server.write(text, rules, entry, format);
  }

  /**
   * @param {Source} source
   * @param {number} [check] By default the first fault, or the end of a complete tour.
   */
  show(source, check) {
    this.#requests++;
    this.source = source;
    if (!source.example) [this.own, this.rules] = [source, source.rules];
    const tour = new Tour(source.listing.entries[source.entry]);
    const fault = tour.report.tour ? undefined : tour.faults.at(0);
    this.player.load(tour, check ?? fault?.check ?? tour.lastCheck);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {(Source | undefined)[]} sources */
  #remember(...sources) {
    const known = sources.filter((source) => source !== undefined);
    this.history = [...new Set([...this.history, ...known])].slice(-MAX_UNDO);
  }

  /**
   * @param {Omit<Unjudged, "text">} about
   * @param {Blob | Promise<Blob>} text
   * @param {number} [check]
   */
  async #judge(about, text, check) {
    const request = ++this.#requests;
    this.dispatchEvent(new Event("busy"));
    const source = { ...about, text: new Blob() };
    /** @type {Listing} */
    let listing;
    try {
      source.text = await text;
      listing = await server.check(source.text, source.rules);
    } catch (error) {
      listing = { entries: [{ problem: /** @type {Error} */ (error).message }], has_more: false };
    }
    if (request === this.#requests) this.show(judged(source, listing), check);
  }
}

/** @param {Example} example */
function sourceOf(example) {
  const { name, text, listing } = example;
  return judged({ name, text: new Blob([text]), rules: given.default_rules, example }, listing);
}

/**
 * @param {Unjudged} source
 * @param {Listing} listing
 * @returns {Source} At the board already chosen, or else the first that plays.
 */
function judged(source, listing) {
  const playable = listing.entries.findIndex((entry) => entry.replay);
  const entry = Math.min(source.entry ?? Math.max(playable, 0), listing.entries.length - 1);
  return { ...source, listing, entry };
}
