// How a request reaches the Rust library: all that the served page and the one file differ in.

import { given } from "./data.js";

/** @type {(request: Blob) => Promise<ArrayBuffer>} */
export const send = given.library.wasm
  ? startWorker(given.library.wasm)
  : (body) => fromServer("/ask", { method: "POST", body });

/**
 * @param {string} path
 * @param {RequestInit} [request]
 */
export async function fromServer(path, request) {
  const response = await fetch(path, request).catch(() => {
    throw new Error("the server does not answer: is `ktour view` still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.arrayBuffer();
}

/**
 * @param {string} wasm
 * @returns {typeof send}
 */
function startWorker(wasm) {
  const url = { createScriptURL: () => import.meta.resolve("worker.js") };
  const trusted = Reflect.get(window, "trustedTypes")?.createPolicy("worker", url) ?? url;
  const worker = new Worker(trusted.createScriptURL(""));
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    worker.onerror = () => reject(new Error("this browser will not run the checker"));
  });
  worker.postMessage(wasm);
  return async (blob) => {
    const [request, { port1, port2 }] = [await blob.arrayBuffer(), new MessageChannel()];
    worker.postMessage(request, [request, port2]);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) =>
        typeof data === "string" ? reject(Error(data)) : resolve(data);
      failure.catch(reject);
    }).finally(() => port1.close());
  };
}
