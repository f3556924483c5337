// Starts the wasm module and defines <mex-lab>. pack.mjs wraps this file in one function, with
// PACKED_WASM, STYLES and bindings (see packed.d.ts) in scope.

/** @type {Promise<{ wasm: Bindings, sheet: CSSStyleSheet }> | undefined} */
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
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    return { wasm, sheet };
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

class MexLab extends HTMLElement {
  #shadow = this.attachShadow({ mode: "open" });

  async connectedCallback() {
    const { wasm, sheet } = await start();
    this.#shadow.adoptedStyleSheets = [sheet];
    new wasm.Mount(this.#shadow.appendChild(document.createElement("div")));
  }
}

customElements.define("mex-lab", MexLab);
