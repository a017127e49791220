// The box that holds the user's text, and pasting.

import { byId, revealBoard } from "./dom.js";
import { OWN_NAME } from "./source.js";

/** @import { Entry, Place } from "./data.js" */
/** @import { TextFile } from "./source.js" */
/** @import { Workspace } from "./workspace.js" */

/** A text area with more bytes than this makes the whole page slow. */
const MAX_EDITABLE = 100_000;

/** The characters of a longer text that are shown, before the chosen place and after it. */
const EXCERPT = { before: 12, after: 1500 };

/** @param {Workspace} workspace */
export function mountText(workspace) {
  const area = byId("text", HTMLTextAreaElement);
  /** The box holds one file of these. @type {{ files: TextFile[], at: number }} */
  let held = { files: [{ name: OWN_NAME, text: new Blob() }], at: 0 };
  /** Where in the box the chosen board or error begins. */
  let caret = 0;
  /** The board that the box was last scrolled to. @type {Place | undefined} */
  let scrolledTo;

  area.addEventListener("input", (event) => {
    const { files, at } = held;
    const name = files.length > 1 ? files[at].name : OWN_NAME;
    held = { files: files.with(at, { name, text: new Blob([area.value]) }), at };
    const { inputType } = /** @type {InputEvent} */ (event);
    workspace.type(held.files, /Paste|Drop|Cut/.test(inputType));
    // The browser scrolls to the caret after this event, so the board has to wait its turn.
    if (/Paste|Drop/.test(inputType)) requestAnimationFrame(revealBoard);
  });
  // Pasting works anywhere, and long text goes round the box.
  document.addEventListener("paste", (event) => {
    const text = new Blob([event.clipboardData?.getData("text") ?? ""]);
    const field =
      event.target instanceof Element && event.target.closest("textarea, input[type=text]");
    const fits = !area.readOnly && text.size <= MAX_EDITABLE;
    if (text.size === 0 || (field && (field !== area || fits))) return;
    event.preventDefault();
    workspace.open([{ name: OWN_NAME, text }]);
    revealBoard();
  });
  byId("clear-text").addEventListener("click", () => {
    workspace.open([{ name: OWN_NAME, text: new Blob() }]);
    area.focus();
  });

  workspace.addEventListener("change", async () => {
    const { source, entry } = workspace;
    byId("show-problem").hidden = !entry.line || Boolean(entry.summary);
    if (source.example) return;
    const text = await decode(source.files[entry.file].text);
    // Anything done since, such as more typing, has the last word.
    if (workspace.jobs.length > 0 || workspace.entry !== entry) return;
    const isTypedHere = source.files === held.files && entry.file === held.at && !area.readOnly;
    held = { files: source.files, at: entry.file };
    caret = offsetOf(entry, text);
    area.readOnly = !isTypedHere && source.files[entry.file].text.size > MAX_EDITABLE;
    byId("long-text").hidden = !area.readOnly;
    if (area.readOnly) [area.value, caret] = excerpt(text, caret);
    else if (area.value !== text) area.value = text;
    if (!isTypedHere || source.place !== scrolledTo) scrollToOffset(area, caret);
    scrolledTo = source.place;
  });

  byId("show-problem").addEventListener("click", () => {
    // Browsers scroll to the caret on focus, but not to a selection.
    area.setSelectionRange(caret, caret);
    area.focus();
    area.selectionEnd = `${area.value}\n`.indexOf("\n", caret);
  });
}

/**
 * Puts the line with an offset near the top of the box, below the line that may be its title.
 * @param {HTMLTextAreaElement} area
 * @param {number} offset
 */
function scrollToOffset(area, offset) {
  const lines = (/** @type {string} */ text) => text.split("\n").length;
  area.scrollTop =
    ((lines(area.value.slice(0, offset)) - 2) * area.scrollHeight) / lines(area.value);
}

/**
 * @param {Entry} entry
 * @param {string} text
 */
function offsetOf({ line = 1, column = 1 }, text) {
  let offset = 0;
  for (let passed = 1; passed < line; passed++) offset = text.indexOf("\n", offset) + 1;
  for (let passed = 1; passed < column; passed++)
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}

/**
 * @param {string} text
 * @param {number} offset
 * @returns {[text: string, offset: number]}
 */
function excerpt(text, offset) {
  const [start, end] = [Math.max(offset - EXCERPT.before, 0), offset + EXCERPT.after];
  const before = (start > 0 ? "…" : "") + text.slice(start, offset);
  return [before + text.slice(offset, end) + (end < text.length ? "…" : ""), before.length];
}

/** UTF-8, or the UTF-16 that PowerShell writes, with a text area's line ends. @param {Blob} text */
async function decode(text) {
  const bytes = new Uint8Array(await text.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}
