// The user's notes in the browser's storage, shared between tabs. `docs/page.md` gives the format.

export const KEY = "ktour.notes";
const VERSION = 1;

/**
 * @typedef {object} Revision
 * @property {number} version
 * @property {string} text
 * @property {string} id
 * @property {string | null} parent The id of the revision that this one was written over.
 */

export class Notebook {
  text = "";
  /** Why the text is not in storage, if it is not. @type {string | null} */
  problem = null;
  /** The latest revision that this tab has written or taken in. @type {Revision | null} */
  #known = null;

  /** Takes in what is stored, and stores the text if that leaves anything out. */
  sync() {
    this.#attempt(() => this.#reconcile(localStorage.getItem(KEY)));
  }

  /** @param {string} text */
  write(text) {
    this.text = text;
    this.sync();
  }

  /** Takes in what another tab has just stored. @param {string | null} stored */
  receive(stored) {
    this.#attempt(() => {
      if (stored === null) throw new Error("the browser’s storage was cleared");
      this.#reconcile(stored);
    });
  }

  /** @param {string | null} stored */
  #reconcile(stored) {
    const theirs = stored === null ? null : parse(stored);
    if (theirs && theirs.id !== this.#known?.id) {
      // Only a tab that had seen all of this one's words can have meant to remove any.
      const sawAll = theirs.parent === this.#known?.id && this.text === this.#known.text;
      this.text = sawAll ? theirs.text : keepBoth(theirs.text, this.text);
    }
    this.#known = theirs;
    if (this.text === (theirs?.text ?? "")) return;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const mine = { version: VERSION, text: this.text, id, parent: theirs?.id ?? null };
    localStorage.setItem(KEY, JSON.stringify(mine));
    this.#known = mine;
  }

  /** @param {() => void} work */
  #attempt(work) {
    try {
      work();
      this.problem = null;
    } catch (error) {
      const refusal =
        error instanceof DOMException && "the browser’s storage is full or turned off";
      this.problem = refusal || /** @type {Error} */ (error).message;
    }
  }
}

/**
 * @param {string} stored
 * @returns {Revision}
 * @throws If it is not ours to write over.
 */
function parse(stored) {
  try {
    const revision = JSON.parse(stored);
    if (revision.version === VERSION && typeof revision.text === "string") return revision;
  } catch {
    // Damaged notes are left for their owner, like those of a later version.
  }
  throw new Error(
    "the stored notes are in a form that this ktour does not know, and are left alone",
  );
}

/**
 * Their text, then each line of mine that it lacks.
 * @param {string} theirs
 * @param {string} mine
 */
function keepBoth(theirs, mine) {
  const theirLines = new Set(theirs.split("\n"));
  const onlyMine = mine.split("\n").filter((line) => line && !theirLines.has(line));
  return [theirs, ...onlyMine].filter(Boolean).join("\n");
}
