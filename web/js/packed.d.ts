// What pack.mjs puts in the loader's scope.

/** The function that wraps the whole script. */
declare function mexlab(packedWasm: string): void;
/** The wasm module, gzipped, in base64. */
declare const PACKED_WASM: string;
declare const STYLES: string;
/** Whether the module has typed rules and tables. */
declare const IS_FULL: boolean;

/** Makes a fresh copy of wasm-bindgen's glue. */
declare function bindings(): Bindings;

/** The exports of web/src/browser. */
interface Bindings {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  setWorkerFactory(spawn: () => Worker): void;
  setOrigin(site: string, giveScript: (receive: (text: string) => void) => void): void;
  call(
    command: string,
    options: string[],
    hear: (kind: "progress" | "result" | "error", value: any) => void,
  ): { free(): void };
  Mount: new (
    root: Element,
    page: string,
    language: string,
    report: (report: MountReport) => void,
  ) => {
    configure(pairs: string[]): void;
    press(button: string): void;
    moveTo(setup: string): void;
    destroy(): void;
  };
}

interface MountReport {
  state: [string, string][];
  step: number;
  last: number;
  text: string;
  path: string[];
  answer: import("../static/mexlab").Answer | null;
  error: import("../static/mexlab").Fault | null;
}
