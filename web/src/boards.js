// The boards of what is open: the verdict on them all, the list of them, and how one was read.

import { boardCount, GRADES, gradesIn, headline, share } from "./batch.js";
import { given } from "./data.js";
import { byId, element, setText } from "./dom.js";

/** @import { Entry, Grade, Listing } from "./data.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export function mountBoards(workspace) {
  const chooser = byId("entry", HTMLSelectElement);
  chooser.addEventListener("change", () => workspace.choose(Number(chooser.value)));

  /** @type {Listing | undefined} */
  let listed;
  workspace.addEventListener("change", () => {
    const { source, listing, entry } = workspace;
    const [{ name }, count] = [source.files[entry.file], boardCount(listing)];
    document.title = `${name} · ktour`;
    setText(byId("title"), count > 1 ? `Board ${entry.number} of ${count} · ${name}` : name);
    byId("stage").classList.toggle("empty", !entry.replay);
    setText(byId("board-message"), entry.replay ? "" : describe(entry));
    byId("reading").dataset.grade = entry.grade;
    setText(byId("reading"), source.example ? "" : describe(entry));
    byId("origin").hidden = !source.remark;
    setText(byId("remark"), source.remark ?? "");
    if (listing !== listed) {
      listed = listing;
      byId("batch").hidden = byId("entry").hidden = count === 1;
      byId("batch").dataset.grade = gradesIn(listing)[0];
      setText(byId("batch"), headline(listing));
      chooser.replaceChildren(...gradesIn(listing).map((grade) => group(workspace, grade)));
      // Without the tools beside it, there is room to show the list open.
      if (given.library.place === "absent")
        chooser.size = Math.min(count + chooser.children.length, 12);
    }
    chooser.value = String(entry.number);
  });
}

/**
 * @param {Workspace} workspace
 * @param {Grade} grade
 */
function group({ listing, source: { files } }, grade) {
  const option = (/** @type {Entry} */ { number, file, summary, problem }) => {
    const name = files.length > 1 ? `, ${files[file].name}` : "";
    return new Option(`${GRADES[grade].mark} ${number}${name}: ${summary ?? problem}`, `${number}`);
  };
  const options = listing.entries.filter((entry) => entry.grade === grade).map(option);
  const some = options.length === listing.tally[grade] ? "" : `, only ${options.length} listed`;
  return element("optgroup", { label: share(listing, grade) + some }, ...options);
}

/** How a board was read, or where it could not be. @param {Entry} entry */
function describe({ grade, line, column, last_line, summary, reading, problem }) {
  if (!summary) return `⚠ ${line ? `Line ${line}, column ${column}: ` : ""}${problem}`;
  const lines = line === last_line ? `line ${line}` : `lines ${line}–${last_line}`;
  const read = `${GRADES[grade].mark} ${summary}\nRead as ${reading}, ${lines}.`;
  return problem ? `${read}\nToo large to play: ${problem}.` : read;
}
