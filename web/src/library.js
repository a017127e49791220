// Questions for the Rust library. `src/page/question.rs` answers them.

import { given } from "./data.js";
import { fromServer, send } from "./send.js";

/** @import { Listing, Place, Rules } from "./data.js" */

/** @typedef {{ text: Blob, index: number, rules: Rules }} Chosen One board of a text. */

/**
 * @param {object} question
 * @param {Rules} rules
 * @param {Blob[]} texts
 * @param {AbortSignal} [signal] Stops the work.
 */
async function ask(question, rules, texts, signal) {
  const line = JSON.stringify({ question, rules, lengths: texts.map((text) => text.size) });
  const request = new Blob([line, "\n", new Blob(texts).slice(0, given.max_bytes)]);
  return opened(await send(request, signal));
}

/** A reply is + and what was asked for, or - and why not. @param {ArrayBuffer} reply */
function opened(reply) {
  const [sign, rest] = [new Uint8Array(reply, 0, 1), new Uint8Array(reply, 1)];
  if (decode(sign) === "-") throw new Error(decode(rest));
  return rest;
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  return new TextDecoder().decode(bytes);
}

/** The file that was named on the command line, as it is now. */
export async function fetchFile() {
  return new Blob([opened(await fromServer("/file"))]);
}

/**
 * @param {Blob[]} texts
 * @param {Rules} rules
 * @param {Place} [shown] A board that must be listed.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Listing>}
 */
export async function check(texts, rules, shown, signal) {
  return JSON.parse(decode(await ask({ check: { shown } }, rules, texts, signal)));
}

/**
 * @param {Rules} rules
 * @param {AbortSignal} signal
 */
export async function generate(rules, signal) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return new Blob([await ask({ generate: { seed } }, rules, [], signal)]);
}

/**
 * @param {Chosen} board
 * @param {string} format
 */
export async function write({ text, index, rules }, format) {
  return new Blob([await ask({ write: { index, format } }, rules, [text])]);
}

/**
 * A tour that keeps as many of a board's first squares as any can.
 * @param {Chosen} board
 * @param {number} squares
 * @param {AbortSignal} signal
 * @returns {Promise<{ text: string, keep: number, remark: string }>}
 */
export async function finish({ text, index, rules }, squares, signal) {
  return JSON.parse(decode(await ask({ finish: { index, squares } }, rules, [text], signal)));
}
