// The rules: those in force, the form for the user's own, and the button that relaxes them.

import { byId, setText } from "./dom.js";

/** @import { Rules } from "./data.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export function mountRules(workspace) {
  const form = byId("rules", HTMLFormElement);
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  const property = (/** @type {HTMLInputElement} */ field) =>
    field.type === "checkbox" ? "checked" : "value";
  const accept = byId("accept");

  /** @param {Rules} rules */
  function fill(rules) {
    for (const field of fields) {
      Object.assign(field, { [property(field)]: rules[/** @type {keyof Rules} */ (field.name)] });
    }
    if (rules.holes || rules.shape) byId("holes", HTMLDetailsElement).open = true;
  }
  async function apply() {
    const rules = Object.fromEntries(fields.map((field) => [field.name, field[property(field)]]));
    const problem = byId("rules-problem");
    try {
      await workspace.setRules(/** @type {Rules} */ (rules));
      setText(problem, "");
    } catch (error) {
      setText(problem, `⚠ Not applied: ${/** @type {Error} */ (error).message}`);
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  fill(workspace.rules);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", apply);
  accept.addEventListener("click", async () => {
    fill(workspace.entry.replay?.accepted_by ?? workspace.rules);
    await apply();
    byId("play").focus();
  });
  workspace.addEventListener("change", () => {
    accept.hidden = !workspace.entry.replay?.accepted_by || Boolean(workspace.source.rules);
    setText(byId("rules-applied"), `Rules: ${inWords(workspace.rulesInForce)}`);
  });
}

/** @param {Rules} rules */
function inWords({ any, size, start, first, closed, moves, input, holes, shape }) {
  const parts = [
    size && `size ${size}`,
    shape && "a shape",
    start && `start ${start}`,
    first && `first step ${first}`,
    any && (size || start || first ? "no other limits" : "any size, start or first step"),
    closed && "closed",
    moves && `moves ${moves}`,
    holes && "unvisited squares are holes",
    input && `read as ${byId("rules").querySelector(`[value=${input}]`)?.textContent}`,
  ];
  return parts.filter(Boolean).join(" · ") || "LeetCode 2596";
}
