// Runs the library off the main thread. The first message is the module, and the rest are requests.

/**
 * @typedef {object} Exports Those of `web/wasm`.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} make_room
 * @property {() => number} answer
 * @property {() => number} reply_length
 */

self.onmessage = ({ data: wasm }) => {
  const module = compile(wasm);
  self.onmessage = async ({ data: request, ports: [port] }) => {
    try {
      const reply = await answer(await module, new Uint8Array(request));
      port.postMessage(reply, [reply]);
    } catch (error) {
      port.postMessage(`the checker failed in this browser (${error}): try \`ktour view\``);
    }
  };
};

/** @param {string} wasm Gzipped, in base64. */
async function compile(wasm) {
  const packed = atob(wasm);
  const bytes = new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * Each request has an instance of its own, because an instance never gives memory back.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} request
 */
async function answer(module, request) {
  const library = /** @type {Exports} */ ((await WebAssembly.instantiate(module)).exports);
  // Addresses arrive as signed numbers.
  const room = library.make_room(request.length) >>> 0;
  new Uint8Array(library.memory.buffer).set(request, room);
  const reply = library.answer() >>> 0;
  return library.memory.buffer.slice(reply, reply + library.reply_length());
}
