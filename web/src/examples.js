// The examples, and the tabs that go between them and the user's own text.

import { GRADES } from "./batch.js";
import { given } from "./data.js";
import { byId, element, revealBoard, setCurrent } from "./dom.js";

/** @import { Example } from "./data.js" */
/** @import { Source } from "./source.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export function mountExamples(workspace) {
  const buttons = given.examples.map((example) => {
    const button = exampleButton(example);
    byId(example.is_first ? "example-list" : "more-list").append(element("li", {}, button));
    return button;
  });
  for (const button of document.querySelectorAll("[data-example]")) {
    const example = exampleNamed(button.getAttribute("data-example"));
    if (!example) throw new Error(`${button.textContent} has no example`);
    button.addEventListener("click", () => {
      // A step in the browser's history lets Back return to this place in the lesson.
      if (button.closest("#lesson")) history.pushState(history.state, "");
      workspace.openExample(example);
      revealBoard();
      // Left where it was, the focus would have the space bar pick the example again.
      byId("play").focus({ preventScroll: true });
    });
  }

  byId("show-examples").addEventListener("click", () => showPanel("examples"));
  byId("show-own").addEventListener("click", () => {
    showPanel("own");
    workspace.openOwn();
    if (!workspace.own) byId("text").focus();
  });
  byId("show-own").hidden = given.library.place === "absent" && given.file === null;

  // Each step in the browser's history has its own state, and a link such as Lesson starts with none.
  function remember() {
    const example = workspace.source.example?.name;
    if (example !== history.state?.example) history.replaceState({ example }, "");
  }
  window.addEventListener("popstate", remember);

  /** @type {Source | undefined} */
  let shown;
  workspace.addEventListener("change", () => {
    if (workspace.source === shown) return;
    const { example } = workspace.source;
    for (const [at, button] of buttons.entries())
      setCurrent(button, given.examples[at] === example);
    remember();
    showPanel(example ? "examples" : "own");
    if (example?.is_first === false) unfold(buttons[given.examples.indexOf(example)]);
    shown = workspace.source;
  });
}

/** The example that was open before a reload. */
export function lastExample() {
  return exampleNamed(history.state?.example);
}

/** @param {unknown} name */
function exampleNamed(name) {
  return given.examples.find((example) => example.name === name);
}

/** @param {Example} example */
function exampleButton({ name, lesson, listing }) {
  const isValid = listing.entries[0].grade === "valid";
  const { mark } = GRADES[isValid ? "valid" : "fault"];
  const sign = element("span", { className: isValid ? "good" : "bad" }, mark);
  const words = [element("b", {}, name), element("small", {}, lesson)];
  const button = element("button", { type: "button" }, sign, ...words);
  button.dataset.example = name;
  return button;
}

/** Shows one of the further examples, without moving the page. @param {HTMLElement} button */
function unfold(button) {
  byId("more", HTMLDetailsElement).open = true;
  const bottom = (/** @type {Element} */ part) => part.getBoundingClientRect().bottom;
  byId("examples").scrollTop += Math.max(bottom(button) - bottom(byId("examples")), 0);
}

/** @param {"examples" | "own"} wanted */
function showPanel(wanted) {
  for (const name of ["examples", "own"]) {
    byId(name).hidden = name !== wanted;
    byId(`show-${name}`).ariaPressed = String(name === wanted);
  }
}
