// Choosing what to watch: an example, or one of the boards in the user's own text.

import { given } from "./data.js";
import { byId, counted, element, setCurrent, setText } from "./dom.js";

/** @import { Entry, Listing, Rules } from "./data.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export function mountSources(workspace) {
  const examples = given.examples.map((example) => {
    const { valid } = example.listing.entries[0];
    const mark = element("span", { className: valid ? "good" : "bad" }, valid ? "✓" : "✗");
    const onclick = () => {
      workspace.openExample(example);
      byId("stage").scrollIntoView({ block: "nearest" });
    };
    const words = [element("b", {}, example.name), element("small", {}, example.lesson)];
    return element("button", { type: "button", onclick }, mark, ...words);
  });
  byId("example-list").append(...examples.map((button) => element("li", {}, button)));

  byId("show-examples").addEventListener("click", () => showPanel("examples"));
  byId("show-own").addEventListener("click", () => {
    showPanel("own");
    if (workspace.own && workspace.own !== workspace.source) workspace.show(workspace.own);
    if (!workspace.own) byId("text").focus();
  });
  byId("show-own").hidden = !given.served && given.file === null;

  const chooser = byId("entry", HTMLSelectElement);
  chooser.addEventListener("change", () => workspace.choose(chooser.selectedIndex));

  workspace.addEventListener("busy", () => {
    document.body.ariaBusy = "true";
  });
  /** @type {Listing | undefined} */
  let listed;
  workspace.addEventListener("change", () => {
    const { name, example, rules, listing, entry: index } = workspace.source;
    const entry = listing.entries[index];
    for (const [at, button] of examples.entries())
      setCurrent(button, given.examples[at] === example);
    if (!example) showPanel("own");
    document.body.ariaBusy = null;
    document.title = `${name} · ktour`;
    setText(byId("title"), name);
    setText(byId("rules-applied"), `Rules: ${flags(rules) || "LeetCode 2596"}`);
    setText(byId("board-message"), entry.replay ? "" : describe(entry));
    byId("stage").classList.toggle("empty", !entry.replay);
    byId("reading").className = entry.valid ? "good" : "bad";
    setText(byId("reading"), example ? "" : describe(entry));
    if (listing !== listed) listBoards(chooser, listing);
    listed = listing;
    chooser.selectedIndex = index;
  });
}

/** @param {"examples" | "own"} wanted */
function showPanel(wanted) {
  for (const name of ["examples", "own"]) {
    byId(name).hidden = name !== wanted;
    byId(`show-${name}`).ariaPressed = String(name === wanted);
  }
}

/**
 * @param {HTMLSelectElement} chooser
 * @param {Listing} listing
 */
function listBoards(chooser, { entries, has_more }) {
  const option = (/** @type {Entry} */ entry, /** @type {number} */ index) =>
    new Option(`${mark(entry)} ${index + 1}: ${entry.summary ?? entry.problem}`);
  chooser.replaceChildren(...entries.map(option));
  // Without the tools beside it, there is room to show the list open.
  if (!given.served) chooser.size = Math.min(entries.length, 10);
  byId("entries").hidden = entries.length < 2;
  const valid = entries.filter((entry) => entry.valid).length;
  const unreadable = entries.filter((entry) => !entry.summary).length;
  const tally = `${valid} valid, ${entries.length - valid - unreadable} invalid, ${unreadable} unreadable`;
  const more = has_more ? ". More follow: use `ktour check` for them all" : "";
  setText(byId("entry-count"), `${counted(entries.length, "board")}: ${tally}${more}`);
}

/** @param {Entry} entry */
function mark({ valid, summary }) {
  return valid ? "✓" : summary ? "✗" : "⚠";
}

/** How a board was read, or where it could not be. @param {Entry} entry */
function describe(entry) {
  const { line, column, last_line, summary, reading, problem } = entry;
  if (!summary) return `⚠ ${line ? `Line ${line}, column ${column}: ` : ""}${problem}`;
  const lines = line === last_line ? `line ${line}` : `lines ${line}–${last_line}`;
  const read = `${mark(entry)} ${summary}\nRead as ${reading}, ${lines}.`;
  return problem ? `${read}\nToo large to watch: ${problem}.` : read;
}

/** The rules as `ktour check` takes them. @param {Rules} rules */
function flags(rules) {
  return Object.entries(rules)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? `--${name}` : `--${name} ${value}`))
    .join(" ");
}
