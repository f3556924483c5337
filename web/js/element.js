// <mex-lab>: when to start and stop, and the traffic between attributes, methods and the module.

/** The keys that choose what is traced. Changing one starts again from the `step` attribute. */
const TRACE_KEYS = ["game", "graph", "rules", "read", "order", "labels", "merge", "exercise", "seed"];
const PROGRESS_KEYS = ["step", "select", "moves"];
const EXERCISE_KEYS = ["exercise", "seed"];
const KEYS = [
  ...TRACE_KEYS,
  ..."v step steps view select speed code lang theme panels autoplay projector opponent first moves lesson".split(
    " ",
  ),
  ..."from to length width show binary value losing heaps mod".split(" "),
];
const USUAL_PANELS = "rule legend caption controls mex";

const NO_WASM = {
  en: "Mexlab cannot start, because this page does not allow WebAssembly. Embed it as an iframe of embed.html instead.",
  zh: "此页面不允许运行 WebAssembly，Mexlab 无法启动。请改用 iframe 嵌入 embed.html。",
};

const NO_FULL = {
  en: "Tables and typed rules need mexlab-full.js, which could not be loaded. Put it beside mexlab.js, or use mexlab.html.",
  zh: "打表和自定义规则需要 mexlab-full.js，但没能载入。请把它放在 mexlab.js 旁边，或改用 mexlab.html。",
};

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** @typedef {import("../static/mexlab").State} State */

class MexLab extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = KEYS;

  #root = document.createElement("div");
  /** The attributes, overlaid with what scripts and the reader have changed since. @type {State} */
  #given = {};
  /** @type {MountReport | undefined} */
  #report;
  /** @type {Promise<InstanceType<Bindings["Mount"]>> | undefined} */
  #mounting;
  /** The work that `ready` waits for. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The child scripts as they were last read. @type {State} */
  #scripts = {};
  #stale = false;
  /** Whether the module that it runs on has typed rules and tables. */
  #full = false;
  /** @type {() => void} */
  #heard = () => {};
  #sight = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#wake(),
    { rootMargin: "200px" },
  );
  #children = new MutationObserver(() => this.#readScript());

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLES);
    shadow.adoptedStyleSheets = [sheet];
    shadow.appendChild(document.createElement("div")).append(this.#root);
  }

  connectedCallback() {
    if (this.getAttribute("page") !== "app") {
      this.#root.className = "mount";
      this.#root.parentElement?.classList.add("fit");
    }
    this.#readScript();
    this.#reserve(this.#given.panels);
    this.#children.observe(this, { childList: true, subtree: true, characterData: true });
    if (this.getAttribute("page") === "embed") serveParent(this, this.#root);
    if (this.hasAttribute("page")) addEventListener("hashchange", () => this.#wantsFull() && this.#restart());
    if (this.hasAttribute("page")) this.#wake();
    else this.#sight.observe(this);
  }

  disconnectedCallback() {
    // Moving an element takes it out and puts it back, which must not restart it.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#sight.disconnect();
      this.#children.disconnect();
      this.#stop();
    });
  }

  /** @param {string} key @param {string | null} _ @param {string | null} value */
  attributeChangedCallback(key, _, value) {
    // A new exercise brings its own game, unless the attribute names one.
    const reset = [
      ...(TRACE_KEYS.includes(key) ? PROGRESS_KEYS : []),
      ...(EXERCISE_KEYS.includes(key) ? ["game"] : []),
    ];
    this.#give({ ...Object.fromEntries(reset.map((name) => [name, this.getAttribute(name)])), [key]: value });
  }

  #readScript() {
    for (const { textContent } of this.querySelectorAll('script[type="text/plain"]')) {
      const key = /^\s*def\s+\S+\s*[(（]/m.test(textContent ?? "") ? "rules" : "graph";
      if (textContent !== this.#scripts[key]) this.#give({ [key]: (this.#scripts[key] = textContent) });
    }
  }

  /** The styles work out the height from this, before the widget starts. @param {unknown} panels */
  #reserve(panels) {
    this.#root.dataset.panels = `${panels ?? USUAL_PANELS}`
      .toLowerCase()
      .replace("all", `setup code answer ${USUAL_PANELS}`);
    this.#root.toggleAttribute("data-playing", this.getAttribute("view") === "play");
  }

  /** @param {State} state */
  #give(state) {
    Object.assign(this.#given, state);
    this.#reserve(this.#given.panels);
    if (this.#mounting && this.#wantsFull()) this.#restart();
    else if (this.#mounting) this.#configure();
  }

  /** Whether it is asked for more than its module has. */
  #wantsFull() {
    const linked = this.hasAttribute("page") && /[#&;](rules(-z)?=|view=(table|rules))/i.test(location.hash);
    return !this.#full && (linked || needsFull(this.#given));
  }

  #stop() {
    this.#mounting?.then(
      (mount) => mount.destroy(),
      () => {},
    );
    this.#mounting = undefined;
    this.#heard();
  }

  /**
   * Moves to the full module because the reader has asked for it, or else back to the graph.
   * @param {State} state
   */
  async #upgrade(state) {
    try {
      await startFor(true);
    } catch {
      const words = NO_FULL[this.#root.querySelector(".root:lang(zh)") ? "zh" : "en"];
      const notice = Object.assign(document.createElement("p"), {
        className: "notice",
        role: "alert",
        textContent: words,
      });
      this.#root.before(notice);
      setTimeout(() => notice.remove(), 10_000);
      this.#send((mount) => mount.configure(flatten({ ...state, view: null }))).catch(() => {});
      return;
    }
    if (this.#full) return;
    this.#restart();
    // A page starts from its address, which may not say where the reader has got to.
    if (this.hasAttribute("page")) this.#send((mount) => mount.configure(flatten(state))).catch(() => {});
  }

  #restart() {
    this.#stop();
    this.#wake();
  }

  /** Changes made together reach the module together. */
  #configure() {
    if (this.#stale) return;
    this.#stale = true;
    // A change of settings overtakes whatever is still being solved.
    this.#heard();
    this.#send((mount) => {
      this.#stale = false;
      mount.configure(flatten(this.#given));
    }).catch(() => {});
  }

  #wake() {
    if (this.#mounting) return;
    this.#sight.disconnect();
    const surroundings = this.hasAttribute("page") ? "" : this.closest("[lang]")?.getAttribute("lang");
    const language = surroundings || navigator.language;
    this.#full ||= Boolean(shared.startFull) || this.#wantsFull();
    this.#mounting = startFor(this.#full).then(
      (wasm) =>
        new wasm.Mount(this.#root, this.getAttribute("page") ?? "", language, (report) =>
          queueMicrotask(() => this.#hear(report)),
        ),
      (error) => {
        this.#root.className = "notice";
        this.#root.role = "alert";
        this.#root.textContent = (error.name === "MissingScript" ? NO_FULL : NO_WASM)[
          language.startsWith("zh") ? "zh" : "en"
        ];
        throw error;
      },
    );
    this.#stale = false;
    this.#configure();
  }

  /**
   * Runs `command` after those before it, and waits until the picture has caught up.
   * @param {(mount: InstanceType<Bindings["Mount"]>) => void} command
   */
  #send(command) {
    const mounting = this.#mounting;
    const done = this.#queue.then(async () => {
      const mount = await mounting;
      if (!mount || mounting !== this.#mounting) return;
      await new Promise((resolve) => {
        this.#heard = () => resolve(undefined);
        command(mount);
      });
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {MountReport} report */
  #hear(report) {
    const before = this.#report;
    const [old, state] = [before, report].map((known) => Object.fromEntries(known?.state ?? []));
    this.#report = report;
    const changed = KEYS.filter((key) => old[key] !== state[key]);
    if (!this.#stale) Object.assign(this.#given, Object.fromEntries(changed.map((key) => [key, state[key]])));
    this.#reserve(this.#given.panels);
    this.#heard();
    if (this.#wantsFull()) this.#upgrade(state);

    const { step, last, text, error, path, answer } = report;
    /** @type {(type: string, detail: unknown) => void} */
    const fire = (type, detail) =>
      this.dispatchEvent(new CustomEvent(`mexlab-${type}`, { detail, bubbles: true }));
    if (changed.length > 0) fire("change", state);
    if (text && (step !== before?.step || text !== before?.text)) fire("step", { step, last, text });
    const turn = path.length - 1;
    if (turn > 0 && turn === before?.path.length)
      fire("move", { turn, from: path[turn - 1], to: path[turn] });
    if (answer && !before?.answer) fire("answer", answer);
    if (error && error.message !== before?.error?.message) fire("error", error);
  }

  get ready() {
    if (this.isConnected) this.#wake();
    return Promise.all([this.#mounting, this.#queue]).then(() => {});
  }

  async getState() {
    await this.ready;
    return { ...Object.fromEntries(this.#report?.state ?? []), step: this.#report?.step ?? 0 };
  }

  /** @param {State} state */
  setState(state) {
    const names = (/** @type {string[]} */ keys) => keys.some((key) => key in state);
    const reset = [...(names(TRACE_KEYS) ? PROGRESS_KEYS : []), ...(names(EXERCISE_KEYS) ? ["game"] : [])];
    this.#give({ ...Object.fromEntries(reset.map((key) => [key, null])), ...state });
    return this.getState();
  }

  /** @param {(mount: InstanceType<Bindings["Mount"]>) => void} command */
  async #do(command) {
    if (this.isConnected) this.#wake();
    await this.#send(command);
    return this.getState();
  }

  /** @param {string} button */
  #press(button) {
    return this.#do((mount) => mount.press(button));
  }

  /** @param {string} setup */
  move(setup) {
    return this.#do((mount) => mount.moveTo(`${setup}`));
  }

  first() {
    return this.#press("first");
  }
  back() {
    return this.#press("back");
  }
  next() {
    return this.#press("next");
  }
  last() {
    return this.#press("last");
  }
  play() {
    return this.#press("play");
  }
  pause() {
    return this.#press("pause");
  }
}

if (FIRST) globalThis.customElements?.define("mex-lab", MexLab);
