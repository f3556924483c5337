// <mex-lab>: when to start and stop, and the traffic between attributes, methods and the module.

/** @type {CSSStyleSheet | undefined} */
let sheet;
/** @type {Promise<Bindings> | undefined} */
let styling;

/** The module, once the colours of its inks have joined the styles. */
function startStyled() {
  styling ??= (async () => {
    if (!isModern()) throw new Error(APOLOGIES.old.en);
    const wasm = await start();
    sheet?.replaceSync(wasm.inkStyles() + STYLES);
    return wasm;
  })();
  return styling;
}

/** How to start each widget that has not been seen. @type {Set<() => Promise<unknown>>} */
const waiting = new Set();
let isWaking = false;

/** Printing does not wait, so once the page has settled the unseen widgets start, one at a time. */
async function wakeInTurn() {
  if (isWaking) return;
  isWaking = true;
  await new Promise((settled) => setTimeout(settled, 1500));
  for (const wake of waiting) {
    waiting.delete(wake);
    await wake().catch(() => {});
  }
  isWaking = false;
}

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
  /** The keys that are not at their defaults. @type {State} */
  #state = {};
  /** Ends the listeners that outlive the element. */
  #connection = new AbortController();
  /** @type {() => void} */
  #heard = () => {};
  #sight = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#wake(),
    { rootMargin: "200px" },
  );
  /** Whether it was started only so that it would print. It does not play until it is seen. */
  #isUnseen = false;
  #wakeUnseen = () => {
    if (this.#mounting) return this.#queue;
    this.#isUnseen = true;
    this.#start();
    return this.#queue;
  };
  /** The position whose tip a lesson shows. @type {Pointed | null} */
  #tipped = null;
  #children = new MutationObserver(() => this.#readScript());

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.appendChild(document.createElement("div")).append(this.#root);
    if (!isModern()) return;
    joinCues(this.#root);
    joinPositions(this.#root, (position) => this.#showTip(position));
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
    }
    shadow.adoptedStyleSheets = [sheet];
  }

  connectedCallback() {
    if (this.getAttribute("page") !== "app") {
      this.#root.classList.add("mount");
      this.#root.parentElement?.classList.add("fit");
    } else if (!this.#report) {
      // The page's own picture stays until the module has drawn.
      this.#root.append(document.createElement("slot"));
    }
    this.#connection.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    crashes.addEventListener("crash", (event) => this.#apologise(Reflect.get(event, "detail")), { signal });
    this.#readScript();
    this.#reserve();
    this.#children.observe(this, { childList: true, subtree: true, characterData: true });
    if (this.getAttribute("page") === "embed") serveParent(this, this.#root, signal);
    if (this.hasAttribute("page")) this.#wake();
    else {
      this.#sight.observe(this);
      waiting.add(this.#wakeUnseen);
      wakeInTurn();
    }
  }

  disconnectedCallback() {
    // Moving an element takes it out and puts it back, which must not restart it.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection.abort();
      this.#sight.disconnect();
      waiting.delete(this.#wakeUnseen);
      this.#children.disconnect();
      this.#stop();
    });
  }

  /** @param {string} key @param {string | null} _ @param {string | null} value */
  attributeChangedCallback(key, _, value) {
    const restored = dependents(key).map((name) => [name, this.getAttribute(name)]);
    this.#give({ ...Object.fromEntries(restored), [key]: value });
  }

  #readScript() {
    if (this.getAttribute("lesson") === "") return this.#readLesson();
    for (const { textContent } of this.querySelectorAll('script[type="text/plain"]')) {
      const key = /^\s*def\s+\S+\s*[(（]/m.test(textContent ?? "") ? "rules" : "graph";
      if (textContent !== this.#scripts[key]) this.#give({ [key]: (this.#scripts[key] = textContent) });
    }
  }

  #readLesson() {
    const written = (this.querySelector("script") ?? this).textContent ?? "";
    if (!written.trim() || written === this.#scripts.text) return;
    this.#scripts.text = written;
    this.#give({ text: dedent(written) });
  }

  /** @param {Pointed | null} position */
  #showTip(position) {
    if (position === this.#tipped) return;
    this.#tipped = position;
    this.#mounting?.then((mount) => mount.point(position?.setup, position?.graph, position?.rules));
  }

  /** The styles work out the height from this, before the widget starts. */
  #reserve() {
    const { game, panels, view, lesson, text, exercise } = this.#given;
    this.#root.dataset.panels = `${panels ?? USUAL_PANELS}`
      .toLowerCase()
      .replace("all", `setup code answer ${USUAL_PANELS}`);
    this.#root.toggleAttribute("data-playing", view === "play");
    this.#root.dataset.games = `${Math.min(`${game}`.split(/[)）]\s*[+＋]/).length, 4)}`;
    const isLesson = Boolean(lesson || text) || view === "write";
    this.#root.toggleAttribute("data-prose", isLesson || view === "why" || Boolean(exercise));
    this.#root.toggleAttribute("data-exercise", Boolean(exercise));
  }

  /** @param {State} state */
  #give(state) {
    Object.assign(this.#given, state);
    this.#reserve();
    if (this.#mounting) this.#configure();
  }

  #stop() {
    this.#mounting?.then(
      (mount) => mount.destroy(),
      () => {},
    );
    this.#mounting = undefined;
    this.#report = undefined;
    this.#state = {};
    this.#heard();
  }

  #language() {
    const surroundings = this.hasAttribute("page") ? "" : this.closest("[lang]")?.getAttribute("lang");
    return surroundings || navigator.language;
  }

  /** @param {unknown} error */
  #apologise(error) {
    this.#root.className = "notice";
    this.#root.setAttribute("role", "alert");
    this.#root.textContent = apology(error, `${this.#given.lang ?? this.#language()}`);
    this.#heard();
  }

  /** Changes made together reach the module together. */
  #configure() {
    if (this.#stale) return;
    this.#stale = true;
    // A change of settings overtakes whatever is still being solved.
    this.#heard();
    this.#send((mount) => {
      this.#stale = false;
      mount.configure(flatten(this.#isUnseen ? { ...this.#given, autoplay: null } : this.#given));
    }).catch(() => {});
  }

  #wake() {
    this.#sight.disconnect();
    const wasUnseen = this.#isUnseen;
    this.#isUnseen = false;
    if (!this.#mounting) this.#start();
    else if (wasUnseen) this.#configure();
  }

  #start() {
    const hear = (/** @type {string} */ report) =>
      queueMicrotask(() => this.#mounting === mounting && this.#hear(JSON.parse(report)));
    /** @type {Promise<InstanceType<Bindings["Mount"]>>} */
    const mounting = startStyled().then(
      (wasm) => new wasm.Mount(this.#root, this.getAttribute("page") ?? "", this.#language(), hear),
      (error) => {
        this.#apologise(error);
        throw error;
      },
    );
    this.#mounting = mounting;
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
    this.#report = report;
    this.querySelector(".poster")?.remove();
    const entries = Object.entries({ ...this.#state, ...report.state });
    this.#state = Object.fromEntries(entries.filter(([, value]) => value !== null));
    if (!this.#stale) Object.assign(this.#given, report.state);
    this.#reserve();
    this.#heard();

    const { step, last, text, error, path, answer, score } = report;
    /** @type {(type: string, detail: unknown) => void} */
    const fire = (type, detail) =>
      this.dispatchEvent(new CustomEvent(`mexlab-${type}`, { detail, bubbles: true }));
    if (Object.keys(report.state).length > 0) fire("change", { ...this.#state });
    if (text && (step !== before?.step || text !== before?.text)) fire("step", { step, last, text });
    const turn = path.length - 1;
    if (turn > 0 && turn === before?.path.length)
      fire("move", { turn, from: path[turn - 1], to: path[turn] });
    if (answer && !before?.answer) fire("answer", answer);
    if (score && JSON.stringify(score) !== JSON.stringify(before?.score)) fire("score", score);
    if (error && error.message !== before?.error?.message) fire("error", error);
  }

  get ready() {
    if (this.isConnected) this.#wake();
    return Promise.all([this.#mounting, this.#queue]).then(() => {});
  }

  async getState() {
    await this.ready;
    return { ...this.#state, step: this.#report?.step ?? 0 };
  }

  /** @param {State} state */
  setState(state) {
    const cleared = Object.keys(state).flatMap(dependents);
    this.#give({ ...Object.fromEntries(cleared.map((key) => [key, null])), ...state });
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

  /** @param {string | null} setup */
  async point(setup) {
    await this.#do((mount) => mount.point(setup == null ? undefined : `${setup}`));
    return this.#root.querySelector(".stage.pointing") !== null;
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
