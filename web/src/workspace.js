// What is open, and under which rules. It knows nothing of the document: views listen for "change".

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
 * @property {Source} [unedited] What undo goes back to.
 */

/** @typedef {Omit<Source, "listing" | "entry"> & { entry?: number }} Unjudged */

export class Workspace extends EventTarget {
  /** @type {Source} */
  source = sourceOf(given.examples[0]);
  /** The user's own source, kept while they look at an example. @type {Source | undefined} */
  own;
  /** The rules for whatever the user brings next. */
  rules = given.rules;
  /** Only the answer to the latest request is wanted. */
  #requests = 0;

  /** @param {Player} player */
  constructor(player) {
    super();
    this.player = player;
  }

  /** Opens what the command line gave, ready to be watched. */
  async start() {
    const { file: name, listing, rules } = given;
    if (name === null) return this.openExample(given.examples[0]);
    const source = { name, rules, text: new Blob() };
    if (listing) return this.show(judged(source, listing), WAITING);
    await server.fetchFile().then(
      (text) => this.#judge({ ...source, text }, WAITING),
      (error) => this.show(judged(source, failed(error))),
    );
  }

  /** @param {Example} example */
  openExample(example) {
    this.show(sourceOf(example), WAITING);
  }

  /**
   * @param {string} name
   * @param {Blob} text
   */
  open(name, text) {
    return this.#judge({ name, text, rules: this.rules });
  }

  /** @param {number} entry */
  choose(entry) {
    this.show({ ...this.source, entry });
  }

  /** @param {Rules} rules */
  setRules(rules) {
    this.rules = rules;
    return this.#judge({ ...this.source, rules });
  }

  /**
   * @param {Square} square
   * @param {string} number
   */
  edit(square, number) {
    const { source } = this;
    const name = source.unedited ? source.name : `${source.name}, edited`;
    const text = new Blob([this.player.tour.textWith(square, number)]);
    return this.#judge({ name, text, rules: source.rules, unedited: source });
  }

  undo() {
    if (this.source.unedited) this.show(this.source.unedited);
  }

  /**
   * Makes a tour that keeps the rules, which give way on the size if they must.
   * @param {string} size
   * @param {boolean} closed
   */
  async generate(size, closed) {
    const text = await server.generate({
      ...this.rules,
      size,
      closed: closed || this.rules.closed,
    });
    await this.open("Generated tour", text);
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
   * @param {number} [check] By default, where the verdict is settled.
   */
  show(source, check) {
    this.#requests++;
    this.source = source;
    if (!source.example) this.own = source;
    const tour = new Tour(source.listing.entries[source.entry]);
    this.player.load(tour, check ?? tour.firstFault?.check ?? tour.lastCheck);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Unjudged} source
   * @param {number} [check]
   */
  async #judge(source, check) {
    const request = ++this.#requests;
    const listing = await server.check(source.text, source.rules).catch(failed);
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

/**
 * @param {Error} error
 * @returns {Listing}
 */
function failed(error) {
  return { entries: [{ problem: error.message }], has_more: false };
}
