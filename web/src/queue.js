// Runs the user's actions one at a time, in order. Views listen for "busy" and "change".
//
// Only two kinds of work can take long, and neither keeps a later action waiting for nothing. Any
// new action stops a search for a tour. An action that opens something else also stops a check.

/** @typedef {{ label: string, search: AbortController, check: AbortController }} Job */

export class Queue extends EventTarget {
  /** The actions that have not ended. The first is running. @type {Job[]} */
  jobs = [];
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => T | Promise<T>} action
   * @param {string} label What the page says while it waits.
   * @returns {Promise<T | undefined>} Nothing, if the action was stopped.
   */
  run(action, label = "Checking…") {
    for (const { search } of this.jobs) search.abort();
    this.jobs.push({ label, search: new AbortController(), check: new AbortController() });
    this.dispatchEvent(new Event("busy"));
    const done = this.#last
      .then(action)
      .catch((error) => (wasStopped(error) ? undefined : Promise.reject(error)))
      .finally(() => {
        this.jobs.shift();
        this.dispatchEvent(new Event("change"));
      });
    this.#last = done.catch(() => {});
    return done;
  }

  /** Runs an action that needs none of the verdicts asked for before it. @param {() => unknown} action */
  runInstead(action) {
    for (const { check } of this.jobs) check.abort();
    return this.run(action);
  }

  /** The Stop button. A check that it ends has failed, since no other will take its place. */
  stop() {
    for (const { search, check } of this.jobs) {
      search.abort();
      check.abort(new Error("you stopped the check"));
    }
  }
}

/** @param {Error} error */
export function wasStopped(error) {
  return error.name === "AbortError";
}
