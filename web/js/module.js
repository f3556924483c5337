// Starts the wasm module. pack.mjs joins the files of this folder inside one function, with the
// names of packed.d.ts in scope.

/** The folder that this script came from, which is known only while it first runs. */
const SITE = (
  globalThis.document?.currentScript?.getAttribute("src")
    ? /** @type {HTMLScriptElement} */ (document.currentScript).src
    : ""
).replace(/[^/]*([?#].*)?$/, "");

/** @type {Promise<Bindings> | undefined} */
let starting;

/** The module is unpacked and compiled once, however many widgets ask. */
function start() {
  starting ??= (async () => {
    const packed = Uint8Array.from(atob(PACKED_WASM), (letter) => letter.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(stream).arrayBuffer();
    const wasm = bindings();
    await wasm({ module_or_path: bytes });
    wasm.setWorkerFactory(() => spawnWorker(bytes));
    wasm.setOrigin(SITE, () => `(${mexlab})("${PACKED_WASM}");`);
    return wasm;
  })();
  return starting;
}

/**
 * A classic worker from a blob is the one kind that starts from disk, in a sandbox and across origins.
 * @param {ArrayBuffer} bytes
 */
function spawnWorker(bytes) {
  const main = `onmessage = ({ data }) => {
    onmessage = null;
    const wasm = (${bindings})();
    wasm.initSync({ module: data });
    wasm.serve();
  };`;
  const url = URL.createObjectURL(new Blob([main], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
  worker.postMessage(bytes);
  return worker;
}

/**
 * Keys and values in turn, as the module takes them. Null and undefined mean the default.
 * @param {object} options
 */
function flatten(options) {
  return Object.entries(options).flatMap(([key, value]) => (value == null ? [] : [key, `${value}`]));
}
