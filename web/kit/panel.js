// A part of the page that is drawn from the server's answers.
//
// From the moment that its inputs change until it is drawn anew, what it shows is stale. That is dimmed, and its handlers, which
// know only the old state, never run: a tap waits in the queue, and then goes to the new element that has the same `data-key`.
import { call, isQuick, job } from "./api.js";
import { box, button, html, nodes, replaceKeepingFocus, withKey } from "./dom.js";
import { Refusal } from "./refusal.js";

/** @import { Only, Result, Route } from "./api.js" */
/** @import { Content } from "./dom.js" */
/** @import { Values } from "./state.js" */
/** @import { View } from "./view.js" */
/**
 * What a panel draws with. All of it ends when the panel is drawn anew.
 * @typedef {object} Drawing
 * @property {<R extends Route, Given extends object>(route: R, fields: Only<R, Given>) => Promise<Result<R>>} call
 * @property {<R extends Route, Given extends object>(route: R, fields: Only<R, Given>, options?: JobOptions<R>) => Promise<Result<R>>} job
 * @property {(content: Content) => void} show Shows something before the drawing is done.
 * @property {(content: Content) => void} preview The same, but taps go on waiting, as they should while the computer moves.
 * @property {(milliseconds: number) => Promise<void>} pause
 * @property {(changes: Values, replaces?: boolean) => void} go As the view's, unless the inputs have changed since.
 * @property {(work: () => Promise<Values>) => void} change For a tap that must ask the server. Later taps wait for it.
 * @property {(error: unknown) => void} complain Shows a refusal, and goes on.
 * @property {() => void} needsAsking For long work that is no job: ends the drawing, unless the visitor has asked for it.
 * @property {(content: Content) => void} say Tells why a tap did nothing.
 * @property {(milliseconds: number, action: () => unknown) => void} after Counts from when the drawing is done.
 */
/** @template {Route} R @typedef {{ title?: string, onPartial?: (partial: Result<R>) => void }} JobOptions */
/** @typedef {(values: Values, drawing: Drawing) => Promise<Content>} Draw */
/**
 * @typedef {object} PanelOptions
 * @property {string} [keepsHeight] It keeps its height up to this CSS length, so that the page stays under the pointer.
 * @property {boolean} [isSilent] Another panel shows the progress and the refusals of its job.
 */
/**
 * An ongoing panel is drawn, and has a timer. A stopped one was cancelled, or failed. One that is asleep was left unfinished.
 * @typedef {"working" | "ongoing" | "done" | "stopped" | "asleep"} State
 */

/** Long work that a link asks for, and the visitor has not. */
class NotAsked extends Error {}

export class Panel {
  #body = html("div");
  #status = box("status");
  element = html("section", {}, this.#body, this.#status);
  #work = new AbortController();
  /** @type {State} */
  #state = "asleep";
  #isStale = true;
  #takesTaps = false;
  /** @type {(() => void)[]} */
  #tapWaiters = [];
  #isReplaying = false;
  /** While a button is held down: what to do when it is let go. @type {(() => void) | undefined} */
  #onRelease;
  #markedField = "";
  #jobsAwaited = 0;
  #view;
  #draw;
  #options;

  /** @param {View} view @param {Draw} draw @param {PanelOptions} options */
  constructor(view, draw, options) {
    this.#view = view;
    this.#draw = draw;
    this.#options = options;
    this.#status.hidden = options.isSilent ?? false;
    this.#body.addEventListener("click", (event) => this.#queueTap(event), { capture: true });
    this.#body.addEventListener("pointerdown", (event) => this.#holdStill(event));
  }

  async redraw() {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const { keepsHeight } = this.#options;
    if (keepsHeight) this.element.style.minHeight = `min(${this.element.offsetHeight}px, ${keepsHeight})`;
    this.#view.mark(this.#markedField, "");
    this.#markedField = "";
    this.#status.replaceChildren();
    this.#isStale = true;
    this.#takesTaps = false;
    this.#enter("working");
    /** @type {(() => Promise<unknown>)[]} */
    const timers = [];
    try {
      const content = await this.#draw(this.#view.values, this.#drawing(signal, timers));
      signal.throwIfAborted();
      this.#show(content, true, signal);
      this.#enter(timers.length > 0 ? "ongoing" : "done");
      await Promise.all(timers.map((run) => run()));
    } catch (error) {
      if (signal.aborted) return;
      this.#stop();
      this.#complain(error, true);
    }
  }

  /** Stops its job, if it has one. What this drawing has shown so far stays. */
  cancel() {
    if (this.#jobsAwaited === 0) return;
    this.#work.abort();
    if (this.#isStale) this.#body.replaceChildren();
    this.#stop();
    this.#say(["Cancelled.", button("Run again", () => this.#view.retry())], "shared");
  }

  retry() {
    if (this.#state === "stopped") this.redraw();
  }

  sleep() {
    if (this.#state !== "working" && this.#state !== "ongoing") return;
    this.#work.abort();
    this.#enter("asleep");
  }

  wake() {
    if (this.#state === "asleep") this.redraw();
  }

  /** Dims it while a form holds other inputs than it was drawn from. @param {boolean} isEdited */
  setEdited(isEdited) {
    this.#body.classList.toggle("edited", isEdited);
  }

  /** Waits until it takes taps, or has stopped. @param {AbortSignal} signal */
  async ready(signal) {
    while (!this.#takesTaps && this.#state !== "stopped" && !signal.aborted) {
      await new Promise((resolve) => {
        this.#tapWaiters.push(() => resolve(undefined));
        signal.addEventListener("abort", resolve, { once: true });
      });
    }
    signal.throwIfAborted();
  }

  /** @param {State} state */
  #enter(state) {
    this.#state = state;
    this.element.setAttribute("aria-busy", String(state === "working"));
    this.#body.classList.toggle("stale", this.#isStale);
    this.#body.inert = this.#isStale && state === "stopped";
    for (const resume of this.#tapWaiters.splice(0)) resume();
  }

  #stop() {
    this.#takesTaps = !this.#isStale;
    this.#enter("stopped");
  }

  /** @param {Content} content @param {boolean} takesTaps @param {AbortSignal} signal */
  #show(content, takesTaps, signal) {
    const put = () => {
      if (signal.aborted) return;
      replaceKeepingFocus(this.#body, content);
      this.#isStale = false;
      this.#takesTaps = takesTaps;
      this.#enter(this.#state);
    };
    if (this.#onRelease) this.#onRelease = put;
    else put();
  }

  /** A browser drops the click on an element that is replaced between press and release. @param {PointerEvent} event */
  #holdStill(event) {
    const isOnControl = event.target instanceof Element && event.target.closest("a, button, .cell");
    if (event.button !== 0 || !isOnControl || this.#onRelease) return;
    this.#onRelease = () => {};
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      // The click comes first.
      setTimeout(() => {
        const action = this.#onRelease;
        this.#onRelease = undefined;
        action?.();
      });
    };
    for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"])
      addEventListener(name, release, { signal: listening.signal });
  }

  /** @param {Event} event */
  #queueTap(event) {
    if (this.#isReplaying || (this.#takesTaps && this.#view.queue.isIdle)) return;
    const key =
      event.target instanceof Element && event.target.closest("button, .cell")?.getAttribute("data-key");
    if (!key) return;
    event.stopPropagation();
    this.#view.queue.add(async (signal) => {
      await this.ready(signal);
      if (!this.#takesTaps) return;
      this.#isReplaying = true;
      withKey(this.#body, key)?.dispatchEvent(new Event("click"));
      this.#isReplaying = false;
    });
  }

  /** @param {Content} content @param {string} look Of the "shared" rows, which act on the whole view, only the last is seen. */
  #say(content, look = "") {
    this.#status.replaceChildren(html("div", { class: `row ${look}`, role: "alert" }, ...nodes(content)));
  }

  /** @param {unknown} error @param {boolean} offersRetry */
  #complain(error, offersRetry) {
    if (!(error instanceof Refusal || error instanceof NotAsked)) throw error;
    if (this.#options.isSilent) return;
    if (error instanceof NotAsked) {
      const start = button("Start", () => this.#view.start({}), { class: "main" });
      return this.#say(["This link asks for work that may take a while.", start], "shared");
    }
    const message = this.#view.worded(error);
    this.#markedField = error.command === "" ? error.field : "";
    if (this.#view.mark(this.#markedField, message)) return;
    const retry = offersRetry && button("Try again", () => this.#view.retry());
    const elsewhere =
      error.command !== "" &&
      html(
        "p",
        { class: "own-line" },
        "With Ashtapada installed, and the room for it, run: ",
        html("code", {}, error.command),
      );
    this.#say([html("span", { class: "error" }, message), retry, elsewhere]);
  }

  /** @param {AbortSignal} signal @param {(() => Promise<unknown>)[]} timers @returns {Drawing} */
  #drawing(signal, timers) {
    /** @type {Drawing["go"]} */
    const go = (changes, replaces) => {
      if (!signal.aborted) this.#view.go(changes, replaces);
    };
    /** @type {Drawing["complain"]} */
    const complain = (error) => {
      if (!signal.aborted) this.#complain(error, false);
    };
    /** @type {Drawing["pause"]} */
    const pause = (milliseconds) =>
      new Promise((resolve) => setTimeout(resolve, milliseconds)).then(() => signal.throwIfAborted());
    return {
      go,
      complain,
      pause,
      call: (route, fields) => call(route, fields, signal),
      job: (route, fields, options = {}) => this.#watchJob(route, fields, signal, options),
      show: (content) => this.#show(content, true, signal),
      preview: (content) => this.#show(content, false, signal),
      say: (content) => this.#say(content),
      needsAsking: () => {
        if (!this.#view.isAsked) throw new NotAsked();
      },
      change: (work) => this.#view.queue.addFirst(() => work().then(go, complain)),
      after: (milliseconds, action) => timers.push(() => pause(milliseconds).then(action)),
    };
  }

  /**
   * @template {Route} R @template {object} Given
   * @param {R} route @param {Only<R, Given>} fields @param {AbortSignal} signal @param {JobOptions<R>} options
   */
  async #watchJob(route, fields, signal, { title, onPartial }) {
    if (!this.#view.isAsked && !(await isQuick(route, fields, signal))) throw new NotAsked();
    const bar = html("progress", { "aria-label": "Progress" });
    const step = html("span", { class: "faint" });
    const row = box(
      "row shared",
      bar,
      button("Cancel", () => this.#view.cancel()),
      step,
    );
    const notices = html("p", { class: "faint" });
    this.#jobsAwaited += 1;
    try {
      return await job(route, fields, signal, (progress) => {
        if (row.parentNode === null) this.#status.replaceChildren(row, notices);
        notices.textContent = progress.notices.join("; ");
        bar.value = progress.fraction;
        step.textContent = [title, progress.step].filter(Boolean).join(": ");
        if (progress.partial) onPartial?.(progress.partial);
      });
    } finally {
      this.#jobsAwaited -= 1;
      row.remove();
      notices.remove();
    }
  }
}
