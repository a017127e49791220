// Bringing text to the page: typed, pasted, dropped or picked.

import { given } from "./data.js";
import { byId } from "./dom.js";

/** @import { Workspace } from "./workspace.js" */

/** A text area with more bytes than this makes the whole page slow. */
const MAX_EDITABLE = 100_000;

/** The pause in typing after which the text is checked, in milliseconds. */
const TYPING_PAUSE = 150;

/** @param {Workspace} workspace */
export function mountText(workspace) {
  mountArea(workspace);
  mountFiles(workspace);
}

/** @param {Workspace} workspace */
function mountArea(workspace) {
  const area = byId("text", HTMLTextAreaElement);
  const invitation = area.placeholder;
  /** The text that the area holds or stands for. @type {Blob | undefined} */
  let held;
  /** Texts typed here. A late answer about one must not undo the typing since. */
  const typed = new WeakSet();
  let pause = 0;

  area.addEventListener("input", () => {
    clearTimeout(pause);
    const text = new Blob([area.value]);
    held = text;
    typed.add(text);
    pause = setTimeout(() => workspace.type(text), TYPING_PAUSE);
  });
  // Pasting works anywhere, and long text goes round the area.
  document.addEventListener("paste", (event) => {
    const text = new Blob([event.clipboardData?.getData("text") ?? ""]);
    const field =
      event.target instanceof Element && event.target.closest("textarea, input[type=text]");
    if (text.size === 0 || (field && (field !== area || text.size <= MAX_EDITABLE))) return;
    event.preventDefault();
    workspace.open("Your tour", text);
  });

  workspace.addEventListener("change", async () => {
    const { text, name, example, listing, entry } = workspace.source;
    const { line, summary } = listing.entries[entry];
    byId("show-problem").hidden = !line || Boolean(summary) || text.size > MAX_EDITABLE;
    if (example || text === held || (typed.has(text) && document.activeElement === area)) return;
    held = text;
    const isLong = text.size > MAX_EDITABLE;
    const value = isLong ? "" : await decode(text);
    if (held !== text) return;
    area.value = value;
    area.placeholder = isLong
      ? `${name} is too long to show here. Paste or drop another.`
      : invitation;
  });

  byId("show-problem").addEventListener("click", () => {
    const { line = 1, column = 1 } = workspace.player.tour.entry;
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
    // Browsers scroll to the caret on focus, but not to a selection.
    area.setSelectionRange(start + before.length, start + before.length);
    area.focus();
    area.selectionEnd = start + (lines[line - 1]?.length ?? 0);
  });
}

/** UTF-8, or the UTF-16 that PowerShell writes. @param {Blob} text */
async function decode(text) {
  const bytes = new Uint8Array(await text.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {Workspace} workspace */
function mountFiles(workspace) {
  // A copy, because a file that has changed on disk can no longer be read.
  const open = (/** @type {File} */ file) => {
    const bytes = file.slice(0, given.max_bytes + 1).arrayBuffer();
    workspace.open(
      file.name,
      bytes.then((copy) => new Blob([copy])),
    );
  };
  const picker = byId("file", HTMLInputElement);
  byId("open-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) open(file);
    picker.value = "";
  });

  const hover = (/** @type {boolean} */ isOver) =>
    document.body.classList.toggle("dropping", isOver);
  document.addEventListener("dragover", (event) => {
    if (hover(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
  });
  document.addEventListener("dragleave", () => hover(false));
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    hover(false);
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}
