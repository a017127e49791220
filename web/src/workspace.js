// What is open, and under which rules. It knows nothing of the document.
//
// The user's text gives way only through `#replace`, which feeds Undo. Their rules change only in
// `setRules`, and Undo leaves them alone. The board on show changes only when they pick another.

import { badBoardAfter, badBoards, boardCount, entryAt } from "./batch.js";
import { given } from "./data.js";
import { editedText } from "./edit.js";
import * as library from "./library.js";
import { Queue, wasStopped } from "./queue.js";
import { copyOf, failed, loaded, sourceOf } from "./source.js";
import { Tour } from "./tour.js";

/** @import { Entry, Example, Listing, Rules, Square } from "./data.js" */
/** @import { Player } from "./player.js" */
/** @import { Source, TextFile } from "./source.js" */

const MAX_UNDO = 20;
const SEARCHING = "Searching for a tour…";

export class Workspace extends Queue {
  /** What is on show. */
  source = sourceOf(given.examples[0]);
  listing = given.examples[0].listing;
  /** The user's own source, kept while they look at an example. @type {Source | undefined} */
  own;
  /** The rules for whatever the user brings. */
  rules = given.rules;
  /** What Undo goes back through, the latest last. @type {Source[]} */
  history = [];
  /** The source that more typing carries on. @type {Source=} */
  #typing;
  /** A source that should be on show, but still needs its verdicts. @type {Source=} */
  #unchecked;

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
    return this.run(async () => {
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
    return this.#switch(async () => {
      await this.#show(sourceOf(example));
      this.player.reset();
    });
  }

  openOwn() {
    if (this.own && this.own !== this.source) this.#switch(() => this.own && this.#show(this.own));
  }

  /** Goes back from a copy to what it was made from. */
  openOriginal() {
    const { original } = this.source;
    return this.#switch(
      () => original && this.#show(original.example ? original : this.#replace(original)),
    );
  }

  /** @param {{ name: string, text: Blob | Promise<Blob> }[]} files */
  open(files) {
    return this.#switch(async () => this.#show(this.#replace(await loaded(files))));
  }

  /**
   * @param {TextFile[]} files
   * @param {boolean} isPasted A paste is a step of Undo by itself, while a run of keys is one step.
   */
  type(files, isPasted) {
    return this.#switch(async () => {
      const isUnsaved = files.some(({ text }) => text.size > 0);
      const source = { files, isUnsaved, place: this.own?.place };
      if (isPasted || !this.#typing) this.#replace(source);
      this.#typing = source;
      const boards = boardCount(this.listing);
      await this.#show(source);
      // Whoever pastes more boards wants to see what is wrong with them.
      const bad = badBoards(this.listing).find(({ file }) => file === this.entry.file);
      if (isPasted && bad && boardCount(this.listing) !== boards) this.#pick(bad);
    });
  }

  /** @param {number} board Its number in the batch. */
  choose(board) {
    return this.run(() => {
      const entry = this.listing.entries.find(({ number }) => number === board);
      if (entry) this.#pick(entry);
    });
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
  async setRules(rules) {
    const applied = this.run(async () => {
      await library.check([], rules);
      this.rules = rules;
      const source = this.#unchecked ?? this.source;
      if (!source.example) this.#unchecked = Object.assign(source, { rules: undefined });
    });
    await Promise.all([applied, this.#switch(() => {})]);
  }

  /**
   * Opens a copy of the board, with another number on one square.
   * @param {Square} square
   * @param {string} number
   */
  edit(square, number) {
    return this.run(() => {
      const text = editedText(this.player.tour, square, number);
      const remark = "This is an edited copy.";
      return this.#showCopy("edited", text, { remark, isUnsaved: true });
    });
  }

  /** Opens a tour that keeps the walk as far as the knight has come, and plays the rest. */
  finish() {
    const { player, source } = this;
    const { why, lastCheck } = player.tour;
    // The whole walk gives the very tour that the page's advice came from.
    const isAdvised = why?.exact && player.check + 1 >= why.keep;
    const squares = 1 + (isAdvised ? lastCheck : player.check);
    return this.run(async () => {
      // The click was meant for a board that is no longer on show.
      if (this.source !== source) return;
      const { signal } = this.jobs[0].search;
      const { text, keep, remark } = await library.finish(this.#chosen, squares, signal);
      await this.#showCopy("finished", text, { remark });
      if (this.#unchecked) return;
      player.seek(keep - 1);
      if (player.check < player.tour.lastCheck) player.toggle();
    }, SEARCHING);
  }

  /** If the earlier text cannot be checked, nothing is undone. */
  undo() {
    return this.#switch(() => {
      const source = this.history.pop();
      if (!source) return;
      this.#typing = undefined;
      return this.#show(source, (error) => {
        this.history.push(source);
        throw error;
      });
    });
  }

  /**
   * Makes a tour for the user's piece and shape. It is judged by what was asked of it.
   * @param {Pick<Rules, "size" | "start" | "closed">} asked
   */
  generate(asked) {
    return this.run(async () => {
      const { first, moves, shape } = this.rules;
      const size = shape.trim() ? "" : asked.size;
      const rules = { ...given.default_rules, ...asked, size, first, moves, shape };
      const text = await library.generate(rules, this.jobs[0].search.signal);
      await this.#show(this.#replace({ files: [{ name: "Generated tour", text }], rules }));
      return true;
    }, SEARCHING);
  }

  /** The board on show, as a file. @param {string} format */
  write(format) {
    return this.run(async () => {
      const { change } = this.source;
      const name = `tour${change ? `-${change}` : ""}.${format}`;
      return new File([await library.write(this.#chosen, format)], name);
    });
  }

  get #chosen() {
    const { file, index } = this.entry;
    return { text: this.source.files[file].text, index, rules: this.rulesInForce };
  }

  /**
   * Stops any check to run an action. If that opens nothing, the check starts again.
   * @param {() => unknown} action
   */
  #switch(action) {
    return this.runInstead(async () => {
      await action();
      if (this.#unchecked) await this.#show(this.#unchecked);
    });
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

  /**
   * @param {"edited" | "finished"} change
   * @param {string} text
   * @param {Partial<Source>} details
   */
  #showCopy(change, text, details) {
    const { source, listing, entry } = this;
    const board = boardCount(listing) > 1 ? `, board ${entry.number}` : "";
    // Square numbers in rows of one length would be read as a grid.
    const lines = this.player.tour.report.form === "indices" ? text.replaceAll("\n", " ") : text;
    const copy = copyOf(source, source.files[entry.file].name + board, change, lines);
    return this.#show(this.#replace({ ...copy, ...details }, source));
  }

  /**
   * Checks a source, and opens it where it was left, or else at its first bad board.
   * @param {Source} source
   * @param {(error: Error) => Listing} onFailure
   */
  async #show(source, onFailure = (error) => failed(error, source.place?.file)) {
    const texts = source.files.map(({ text }) => text);
    const listing =
      source.listing ??
      (await library
        .check(texts, source.rules ?? this.rules, source.place, this.jobs[0].check.signal)
        .catch((error) => (wasStopped(error) ? undefined : onFailure(error))));
    if (!source.example) this.own = source;
    this.#unchecked = listing ? undefined : source;
    if (!listing) return;
    [this.source, this.listing] = [source, listing];
    if (source.place) this.player.load(new Tour(entryAt(listing, source.place)));
    else this.#pick(badBoards(listing)[0] ?? listing.entries[0]);
  }

  /** @param {Entry} entry */
  #pick(entry) {
    this.source.place = { file: entry.file, index: entry.index };
    this.player.load(new Tour(entry));
  }
}
