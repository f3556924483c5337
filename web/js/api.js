// window.Mexlab: the command line's commands, as promises.

/**
 * The module sends every 64-bit number as a BigInt; only those that need to be stay so.
 * @param {Record<string, unknown>} record
 * @returns {any}
 */
function narrow(record) {
  const narrowed = (/** @type {unknown} */ value) =>
    typeof value === "bigint" && value <= 2n ** 53n ? Number(value) : value;
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, narrowed(value)]));
}

/**
 * JSON in which a number may be past 2^53.
 * @param {string} text
 */
function parseExactly(text) {
  const marked = text.replace(/"(?:[^"\\]|\\.)*"|\d{16,}/g, (token) =>
    token[0] === '"' ? token : `{"digits":"${token}"}`,
  );
  if (marked === text) return JSON.parse(text);
  return JSON.parse(marked, (_, value) =>
    value?.digits ? narrow({ number: BigInt(value.digits) }).number : value,
  );
}

/**
 * @param {string} command
 * @param {string | null} game
 * @param {import("../static/mexlab").CallOptions} [options]
 * @returns {Promise<any>}
 */
async function call(command, game, { signal, onProgress, ...options } = {}) {
  const wasm = await startFor(
    needsFull(options) || ["table", "period", "guess", "check", "count"].includes(command),
  );
  signal?.throwIfAborted();
  /** @type {{ free(): void } | undefined} */
  let running;
  let abort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", (abort = () => reject(signal.reason)));
      running = wasm.call(command, flatten({ ...options, game }), (kind, value) => {
        if (kind === "result") resolve(value);
        else if (kind === "error") reject(Object.assign(new Error(), { name: "MexlabError" }, value));
        else queueMicrotask(() => onProgress?.(narrow({ done: value.done, total: value.total })));
      });
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    running?.free();
  }
}

/** @type {import("../static/mexlab").Api} */
const api = {
  games: (options) => call("games", null, options),
  solve: async (setup, options) => narrow(await call("solve", setup ?? "", options)),
  trace: async (setup, options) => JSON.parse(await call("trace", setup ?? "", options)),
  /** @param {string} setup @param {import("../static/mexlab").GraphOptions & { format?: string }} [options] */
  async graph(setup, options) {
    const text = await call("graph", setup ?? "", options);
    return (options?.format ?? "json").toLowerCase() === "json" ? JSON.parse(text) : text;
  },
  /** @param {string} game @param {import("../static/mexlab").Region & { format?: string }} options */
  async table(game, options) {
    const text = await call("table", game ?? "", options);
    return /^(json|summary)$/i.test(options.format ?? "json") ? parseExactly(text) : text;
  },
  period: async (game, options) => narrow(await call("period", game ?? "", options)),
  guess: async (game, options) => ({ guesses: await call("guess", game ?? "", options) }),
  check: async (game, options) => narrow(await call("check", game ?? "", options)),
  count: async (game, options) => parseExactly(await call("count", game ?? "", options)),
  judge: (problem, input, options) => call("judge", null, { ...options, ...{ problem, input } }),
};

if (FIRST) globalThis.Mexlab = api;
