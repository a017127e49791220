// The user's notes in the browser's storage. `docs/page.md` gives the format.
//
// Storage holds the only true copy. A tab reads it afresh each time, and writes only when the user
// types, so nothing is ever merged and a tab that was away can do no harm.

const KEY = "ktour.notes";
const VERSION = 1;

export class Notebook {
  text = "";
  /** Why the text is not in storage, if it is not. @type {string | null} */
  problem = null;
  /** The stored revision that the text is, or was typed over. @type {string | undefined} */
  #id;

  /** Takes in what is stored, unless that would lose words that are nowhere else. */
  read() {
    if (this.problem && this.text) return;
    this.#attempt(() => {
      const stored = load();
      if (!stored && this.text) throw new Error("the browser’s storage was cleared");
      [this.text, this.#id] = [stored?.text ?? "", stored?.id];
    });
  }

  /** @param {string} text */
  write(text) {
    this.text = text;
    this.#attempt(() => {
      const stored = load();
      if (stored && stored.id !== this.#id) throw new Error("another tab has saved other notes");
      const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, text, id }));
      this.#id = id;
    });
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
 * @returns {{ text: string, id: string } | null}
 * @throws If it is not ours to write over.
 */
function load() {
  const stored = localStorage.getItem(KEY);
  if (stored === null) return null;
  try {
    const revision = JSON.parse(stored);
    if (revision.version === VERSION && typeof revision.text === "string") return revision;
  } catch {
    // Damaged notes are left for their owner, like those of a later version.
  }
  throw new Error("this ktour cannot read the stored notes, so it leaves them alone");
}
