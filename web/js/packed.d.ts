// What pack.mjs puts in the loader's scope.

/** The wasm module, gzipped, in base64. */
declare const PACKED_WASM: string;
declare const STYLES: string;

/** Makes a fresh copy of wasm-bindgen's glue. */
declare function bindings(): Bindings;

/** The exports of web/src/browser. */
interface Bindings {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  setWorkerFactory(spawn: () => Worker): void;
  Mount: new (root: Element) => { destroy(): void };
}
