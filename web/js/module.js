// Starts the wasm module. pack.mjs joins the files of this folder inside one function, with the
// names of packed.d.ts in scope.

/** The folder that this script came from, which is known only while it first runs. */
const SITE = (
  globalThis.document?.currentScript?.getAttribute("src")
    ? /** @type {HTMLScriptElement} */ (document.currentScript).src
    : ""
).replace(/[^/]*([?#].*)?$/, "");

const NONCE = globalThis.document?.currentScript?.nonce ?? "";

/**
 * What the copies of this script on one page share. The first to run serves the page.
 * @type {{ served?: boolean, startFull?: typeof start, fullText?: typeof ownText, fetching?: Promise<unknown> }}
 */
const shared = Reflect.get(globalThis, Symbol.for("mexlab")) ?? {};
Reflect.set(globalThis, Symbol.for("mexlab"), shared);
const FIRST = !shared.served;
shared.served = true;
if (IS_FULL && !shared.startFull) Object.assign(shared, { startFull: start, fullText: ownText });

function ownText() {
  return `(${mexlab})("${PACKED_WASM}");`;
}

/** @param {{ rules?: unknown, view?: unknown }} state */
function needsFull({ rules, view }) {
  return rules != null || /^\s*(table|rules)\s*$/i.test(`${view}`);
}

/** Loads the script with typed rules and tables, unless it is here. */
async function fetchFull() {
  if (shared.startFull) return;
  await (shared.fetching ??= new Promise((onload, reject) => {
    const onerror = () => {
      shared.fetching = undefined;
      reject(Object.assign(new Error("mexlab-full.js could not be loaded."), { name: "MissingScript" }));
    };
    const script = { src: `${SITE}mexlab-full.js`, nonce: NONCE, onload, onerror };
    document.head.append(Object.assign(document.createElement("script"), script));
  }));
}

/**
 * The module that will do.
 * @param {boolean} full
 * @returns {Promise<Bindings>}
 */
async function startFor(full) {
  if (full) await fetchFull();
  return (shared.startFull ?? start)();
}

/**
 * Hands over the script for an offline page: the full one if it can be had.
 * @param {(text: string) => void} receive
 */
async function giveScript(receive) {
  await fetchFull().catch(() => {});
  receive((shared.fullText ?? ownText)());
}

/** @type {Promise<Bindings> | undefined} */
let starting;

/** The module is unpacked and compiled once, however many widgets ask. */
function start() {
  starting ??= (async () => {
    const letters = atob(PACKED_WASM);
    // Uint8Array.from is slow enough on this much for the page to feel it.
    const packed = new Uint8Array(letters.length);
    for (let index = 0; index < packed.length; index++) packed[index] = letters.charCodeAt(index);
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(stream).arrayBuffer();
    const wasm = bindings();
    await wasm({ module_or_path: bytes });
    wasm.setWorkerFactory(() => spawnWorker(bytes));
    wasm.setOrigin(SITE, giveScript);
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
