/** P: the player to move loses. N: the player to move wins. D: a draw. */
export type Outcome = "P" | "N" | "D";

/** What is wrong, and what to do. A command rejects with an `Error` that has these fields. */
export interface Fault {
  message: string;
  hint: string;
  kind: "input" | "limit";
  /** Where the fault starts and ends in the setup. */
  span: [number, number] | null;
}

export interface CallOptions {
  /** The graph that `graph(…)` plays on. */
  graph?: string;
  /** The form that it is written in; detected by default. */
  read?: "auto" | "edges" | "counted" | "adjacency" | "dot" | "json";
  /** The language of sentences and errors; English by default. */
  lang?: "en" | "zh";
  /** Cancels the work. */
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; total: number | null }) => void;
}

export interface SolveOptions extends CallOptions {
  method?: "auto" | "search";
  /** 100 by default; 0 skips the search for winning moves. */
  maxMoves?: number;
}

export interface TraceOptions extends CallOptions {
  order?: "bottom-up" | "recursive" | "retrograde";
  labels?: "grundy" | "outcome";
  /** False keeps symmetric positions apart. */
  merge?: boolean;
}

export interface GraphOptions extends TraceOptions {
  /** Without it, the graph is solved and nothing is lit. */
  step?: number | "end";
}

export interface Solution {
  setup: string;
  outcome: Outcome;
  /** A BigInt above 2^53. Null under misère play, and where only the outcome is known. */
  value: number | bigint | null;
  winning_moves: string[];
  /** Whether that list may be incomplete. */
  more_moves: boolean;
  method: "theorem" | "period" | "table" | "search" | "retrograde";
}

export interface Trace {
  setup: string;
  order: "bottom-up" | "recursive" | "retrograde";
  labels: "grundy" | "outcome";
  events: {
    step: number;
    action: "visit" | "recall" | "dequeue" | "gather" | "decide" | "settle";
    position: string;
    options?: string[][];
    recalled?: string[];
    distance?: number;
    outcome: Outcome | null;
    value: number | null;
    text: string;
  }[];
}

export interface Graph {
  nodes: { position: string; outcome: Outcome | null; value: number | null; x: number; y: number }[];
  edges: [from: number, to: number][];
  splits: { from: number; parts: number[] }[];
}

export interface Game {
  name: string;
  title: string;
  rule: string;
  theorem: string;
  examples: string[];
}

/** A finished exercise. */
export interface Answer {
  exercise: "colour" | "mex" | "move" | "beat";
  seed: number;
  game: string;
  correct: boolean;
  mistakes: number;
}

export function games(options?: CallOptions): Promise<Game[]>;
export function solve(setup: string, options?: SolveOptions): Promise<Solution>;
export function trace(setup: string, options?: TraceOptions): Promise<Trace>;
export function graph(setup: string, options?: GraphOptions & { format?: "json" }): Promise<Graph>;
export function graph(
  setup: string,
  options: GraphOptions & { format: "svg" | "tikz" | "dot" | "handout" },
): Promise<string>;

export interface Api {
  games: typeof games;
  solve: typeof solve;
  trace: typeof trace;
  graph: typeof graph;
}

/** A widget's attributes, which are the keys of a link. Null, or a missing key, is the default. */
export type State = Record<string, string | number | boolean | null | undefined>;

/** Each method starts the widget if need be, and gives its state once the picture has caught up. */
export interface MexLabElement extends HTMLElement {
  /** Resolves when the picture, or an error, is on show. Rejects where WebAssembly is forbidden. */
  readonly ready: Promise<void>;
  getState(): Promise<State & { step: number }>;
  /** Changes the keys given. A new game starts at step 0, unless `step` is given too. */
  setState(state: State): Promise<State & { step: number }>;
  first(): Promise<State & { step: number }>;
  back(): Promise<State & { step: number }>;
  next(): Promise<State & { step: number }>;
  last(): Promise<State & { step: number }>;
  play(): Promise<State & { step: number }>;
  pause(): Promise<State & { step: number }>;
  /** In the play view, moves to this setup. If that is not legal, the widget says so. */
  move(setup: string): Promise<State & { step: number }>;
}

declare global {
  var Mexlab: Api;

  interface HTMLElementTagNameMap {
    "mex-lab": MexLabElement;
  }

  interface GlobalEventHandlersEventMap {
    "mexlab-step": CustomEvent<{ step: number; last: number; text: string }>;
    "mexlab-change": CustomEvent<State>;
    "mexlab-move": CustomEvent<{ turn: number; from: string; to: string }>;
    "mexlab-answer": CustomEvent<Answer>;
    "mexlab-error": CustomEvent<Fault>;
  }
}
