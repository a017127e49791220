// What the page is working on, and why it refused something. Both float at the top of the window,
// so they are seen from any tab and at any scroll.

import { byId, setText } from "./dom.js";

/** @import { Queue } from "./queue.js" */

/** Milliseconds of work before the page mentions it, so that a quick answer causes no flicker. */
const PATIENCE = 300;

/** @param {Queue} queue */
export function mountNotices(queue) {
  /** @type {number | undefined} */
  let timer;
  function showWork() {
    const [job] = queue.jobs;
    document.body.ariaBusy = job ? "true" : null;
    if (job) {
      setText(byId("work"), job.label);
      timer ??= setTimeout(() => byId("working").removeAttribute("hidden"), PATIENCE);
    } else {
      clearTimeout(timer);
      [timer, byId("working").hidden] = [undefined, true];
    }
  }
  queue.addEventListener("busy", showWork);
  queue.addEventListener("change", showWork);
  byId("stop").addEventListener("click", () => queue.stop());

  // A refusal is about one moment, and goes as soon as anything else is done.
  const dismiss = () => byId("refused").setAttribute("hidden", "");
  queue.addEventListener("busy", dismiss);
  byId("dismiss").addEventListener("click", dismiss);
}

/**
 * Says why some work was refused, if it is.
 * @param {Promise<unknown>} work
 * @param {string} outcome Such as "Not changed".
 */
export async function attempt(work, outcome) {
  try {
    await work;
  } catch (error) {
    setText(byId("refusal"), `⚠ ${outcome}: ${/** @type {Error} */ (error).message}`);
    byId("refused").hidden = false;
  }
}
