// How a request reaches the Rust library: all that the served page and the one file differ in.

import { given } from "./data.js";

/** @type {(request: Blob, signal?: AbortSignal) => Promise<ArrayBuffer>} */
export const send = given.library.wasm
  ? throughWorkers(given.library.wasm)
  : (body, signal) => fromServer("/ask", { method: "POST", body, signal });

/**
 * @param {string} path
 * @param {RequestInit} [request]
 */
export async function fromServer(path, request) {
  const response = await fetch(path, request).catch(() => {
    request?.signal?.throwIfAborted();
    throw new Error("the server does not answer: is `ktour view` still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.arrayBuffer();
}

/**
 * A busy worker hears no message. So to stop a request, its worker is ended and another started.
 * @param {string} wasm
 * @returns {typeof send}
 */
function throughWorkers(wasm) {
  const url = { createScriptURL: () => import.meta.resolve("worker.js") };
  const trusted = Reflect.get(window, "trustedTypes")?.createPolicy("worker", url) ?? url;
  function start() {
    const worker = new Worker(trusted.createScriptURL(""));
    worker.postMessage(wasm);
    /** @type {Promise<never>} */
    const failure = new Promise((_, reject) => {
      worker.onerror = () => reject(new Error("this browser cannot run the checker"));
    });
    return { worker, failure };
  }

  let current = start();
  return async (blob, signal) => {
    const request = await blob.arrayBuffer();
    signal?.throwIfAborted();
    const { port1, port2 } = new MessageChannel();
    current.worker.postMessage(request, [request, port2]);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) =>
        typeof data === "string" ? reject(Error(data)) : resolve(data);
      current.failure.catch(reject);
      if (!signal) return;
      signal.onabort = () => {
        current.worker.terminate();
        current = start();
        reject(signal.reason);
      };
    }).finally(() => {
      port1.close();
      if (signal) signal.onabort = null;
    });
  };
}
