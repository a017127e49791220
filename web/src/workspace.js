// What is open, and under which rules. It knows nothing of the document: views listen for "busy"
// and "change".
//
// Three things keep work safe. Actions run one at a time, each on what the last one left. The
// user's text gives way only through `#replace`, which feeds Undo. Their rules change only in `setRules`,
// and are no part of what Undo goes back through.

import { badBoardAfter, badBoards } from "./batch.js";
import { given } from "./data.js";
import * as library from "./library.js";
import { failed, loaded, renamed, sourceOf } from "./source.js";
import { Tour } from "./tour.js";

/** @import { Entry, Example, Listing, Rules, Square } from "./data.js" */
/** @import { Player } from "./player.js" */
/** @import { Source, TextFile } from "./source.js" */

const MAX_UNDO = 20;

export class Workspace extends EventTarget {
  /** What is on show. */
  source = sourceOf(given.examples[0]);
  listing = given.examples[0].listing;
  /** The user's own source, kept while they look at an example. @type {Source | undefined} */
  own;
  /** The rules for whatever the user brings. */
  rules = given.rules;
  /** What Undo goes back through, the latest last. @type {Source[]} */
  history = [];
  /** The actions that have not ended. */
  pending = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The latest that was typed, and the source that more typing carries on. @type {Source=} */
  #draft;
  /** @type {Source=} */
  #typing;

  /** @param {Player} player */
  constructor(player) {
    super();
    this.player = player;
  }

  get entry() {
    return this.player.tour.entry;
  }

  get rulesInForce() {
    return this.source.rules ?? this.rules;
  }

  get hasUnsavedWork() {
    return [this.own, ...this.history].some((source) => source?.isUnsaved);
  }

  /** Opens what the command line gave, or else an example. @param {Example} [example] */
  start(example) {
    return this.#act(async () => {
      const {
        file: name,
        library: { listing },
      } = given;
      if (name !== null) {
        this.own = listing
          ? { files: [{ name, text: new Blob() }], listing }
          : await loaded([{ name, text: library.fetchFile() }]);
      }
      await this.#show(example || !this.own ? sourceOf(example ?? given.examples[0]) : this.own);
      // One board is there to be watched, but a batch is there to be searched.
      if (this.listing.entries.length === 1) this.player.reset();
    });
  }

  /** @param {Example} example */
  openExample(example) {
    return this.#act(async () => {
      await this.#show(sourceOf(example));
      this.player.reset();
    });
  }

  openOwn() {
    return this.#act(async () => {
      if (this.own && this.own !== this.source) await this.#show(this.own);
    });
  }

  /** @param {{ name: string, text: Blob | Promise<Blob> }[]} files */
  open(files) {
    return this.#act(async () => this.#show(this.#replace(await loaded(files))));
  }

  /**
   * @param {TextFile[]} files
   * @param {boolean} isFresh Whether it begins a new step of Undo. A run of keys is one.
   */
  type(files, isFresh) {
    /** @type {Source} */
    const source = { files, isUnsaved: files.some(({ text }) => text.size > 0) };
    this.#draft = source;
    return this.#act(async () => {
      source.board = this.own?.board;
      if (isFresh || !this.#typing) this.#replace(source);
      this.own = this.#typing = source;
      if (source === this.#draft) await this.#show(source, badBoards);
    });
  }

  /** @param {number} board */
  choose(board) {
    return this.#act(() => this.#load(this.listing.entries.find(({ number }) => number === board)));
  }

  /** Goes to the next fault of this board, or else to the first of the next bad board. */
  nextFault() {
    const { player, entry } = this;
    const next = player.tour.stopAfter(player.check);
    const other = next === undefined && badBoardAfter(this.listing, entry.number);
    if (other && other !== entry) this.choose(other.number);
    else player.seek(next ?? player.tour.stops[0]?.check ?? player.check);
  }

  /** Rules that make no sense are refused, and change nothing. @param {Rules} rules */
  setRules(rules) {
    return this.#act(async () => {
      await library.check([], rules);
      this.rules = rules;
      if (!this.source.example) await this.#show(Object.assign(this.source, { rules: undefined }));
    });
  }

  /**
   * @param {Square} square
   * @param {string} number
   */
  edit(square, number) {
    return this.#act(async () => {
      const [{ files, rules, board }, { file }] = [this.source, this.entry];
      const text = await library.edit(this.#chosen, square, number);
      const edited = files.with(file, { name: renamed(files[file].name, "edited"), text });
      await this.#show(this.#derive({ files: edited, rules, board, isUnsaved: true }));
    });
  }

  /** Opens a tour that keeps the walk as far as the knight has come, and plays the rest. */
  finish() {
    const [{ player }, squares] = [this, this.player.check + 1];
    return this.#act(async () => {
      const { files, rules } = this.source;
      const { text, keep, remark } = await library.finish(this.#chosen, squares);
      const name = renamed(files[this.entry.file].name, "finished");
      await this.#show(this.#derive({ files: [{ name, text: new Blob([text]) }], rules, remark }));
      player.seek(keep - 1);
      if (player.check < player.tour.lastCheck) player.toggle();
    });
  }

  undo() {
    return this.#act(() => {
      const source = this.history.pop();
      this.#typing = undefined;
      return source && this.#show(source);
    });
  }

  /**
   * Makes a tour for the user's piece and shape. It is judged by what was asked of it.
   * @param {Pick<Rules, "size" | "start" | "closed">} asked
   */
  generate(asked) {
    return this.#act(async () => {
      const { first, moves, shape } = this.rules;
      const rules = { ...given.default_rules, ...asked, first, moves, shape };
      const files = [{ name: "Generated tour", text: await library.generate(rules) }];
      await this.#show(this.#replace({ files, rules }));
    });
  }

  /** @param {string} format */
  write(format) {
    return this.#act(() => library.write(this.#chosen, format));
  }

  get #chosen() {
    const { file, index } = this.entry;
    return { text: this.source.files[file].text, index, rules: this.rulesInForce };
  }

  /**
   * @template T
   * @param {() => T | Promise<T>} action
   * @returns {Promise<T>}
   */
  #act(action) {
    this.pending++;
    this.dispatchEvent(new Event("busy"));
    const done = this.#queue.then(action).finally(() => {
      this.pending--;
      this.dispatchEvent(new Event("change"));
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {Source} source The user's own from now on.
   * @param {Source} [origin] What it was made from.
   */
  #replace(source, origin) {
    const earlier = [...this.history, this.own, origin].filter((other) => other !== undefined);
    this.history = [...new Set(earlier)].slice(-MAX_UNDO);
    [this.own, this.#typing] = [source, undefined];
    return source;
  }

  /** @param {Source} source Made from the one on show, which may be an example. */
  #derive(source) {
    return this.#replace(source, this.source);
  }

  /**
   * Judges a source, and opens it where it was left, or else at its first bad board.
   * @param {Source} source
   * @param {(listing: Listing) => Entry[]} keepable The boards that it may stay on.
   */
  async #show(source, keepable = ({ entries }) => entries) {
    const texts = source.files.map(({ text }) => text);
    const listing =
      source.listing ?? (await library.check(texts, source.rules ?? this.rules).catch(failed));
    [this.source, this.listing] = [source, listing];
    if (!source.example) this.own = source;
    const bad = badBoards(listing);
    const offered = bad.length > 0 ? keepable(listing) : listing.entries;
    this.#load(offered.find(({ number }) => number === source.board) ?? bad[0]);
  }

  /** @param {Entry} entry */
  #load(entry = this.listing.entries[0]) {
    this.source.board = entry.number;
    this.player.load(new Tour(entry));
  }
}
