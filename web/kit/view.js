// A view ties fields and panels to the values in the address.
import { call, job, Refusal } from "./api.js";
import { box, button, html, nodes } from "./dom.js";
import { addressOf, readAddress, visit } from "./state.js";

/** @import { Only, Result, Route } from "./api.js" */
/** @typedef {import("./dom.js").Content} Content */
/** @typedef {import("./state.js").Values} Values */
/** @typedef {{ name: string, title: string, hint: string, defaults: Values, build: (view: View) => Content }} Tab */
/** @typedef {{ title: string, tabs: Tab[] }} Page */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/**
 * What a panel draws with. All of it ends when the panel is drawn anew.
 * @typedef {object} Drawing
 * @property {<R extends Route, Given extends object>(route: R, fields: Only<R, Given>) => Promise<Result<R>>} call
 * @property {<R extends Route, Given extends object>(route: R, fields: Only<R, Given>, onPartial?: (partial: Result<R>) => void) => Promise<Result<R>>} job
 * @property {(content: Content) => void} show Shows something before the drawing is done.
 * @property {(error: unknown, field?: string) => void} complain Shows a refusal, and goes on.
 * @property {(milliseconds: number, action: () => void) => void} after
 */

export class View {
  /** @type {Map<string, { control: Control, problem: HTMLElement }>} */
  #fields = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  #closing = new AbortController();
  #defaults;

  /** @param {Values} defaults */
  constructor(defaults) {
    this.#defaults = defaults;
    this.values = defaults;
  }

  /** @param {Values} values */
  update(values) {
    this.values = { ...this.#defaults, ...values };
    for (const listener of this.#listeners) listener();
  }

  close() {
    this.#closing.abort();
  }

  /** @param {Values} changes @param {boolean} replaces Leaves no step for Back. */
  go(changes, replaces = false) {
    if (this.#closing.signal.aborted) return;
    const changed = Object.entries({ ...this.values, ...changes }).filter(
      ([name, value]) => value !== this.#defaults[name],
    );
    visit(addressOf(readAddress().path, Object.fromEntries(changed)), replaces);
  }

  /** Calls `listener` whenever one of the values changes. @param {string[]} names @param {() => void} listener */
  watch(names, listener) {
    let seen = "";
    this.#listeners.push(() => {
      const now = JSON.stringify(names.map((name) => this.values[name]));
      if (now === seen) return;
      seen = now;
      listener();
    });
  }

  /**
   * A labelled control with a place for its error. A live one changes the address as it is typed in, and others when their form is sent.
   * @param {string} name @param {string} label
   * @param {{ look?: string, live?: boolean, resets?: Values, control?: Control, hint?: string }} options
   */
  field(name, label, { look = "", live = false, resets = {}, control = html("input"), hint = "" } = {}) {
    const problem = html("span", { class: "error", id: `${name}-problem`, role: "alert" });
    const attributes = {
      id: name,
      name,
      "aria-describedby": problem.id,
      autocapitalize: "off",
      autocomplete: "off",
      spellcheck: "false",
      placeholder: hint,
    };
    for (const [attribute, value] of Object.entries(attributes)) control.setAttribute(attribute, value);
    this.#fields.set(name, { control, problem });
    this.watch([name], () => {
      if (control.value !== this.values[name]) control.value = this.values[name] ?? "";
    });
    // One burst of typing is one step for Back.
    let typedAt = -Infinity;
    if (live)
      control.addEventListener("input", (event) => {
        this.go(
          { ...resets, [name]: control.value },
          !(control instanceof HTMLSelectElement) && event.timeStamp - typedAt < 1500,
        );
        typedAt = event.timeStamp;
      });
    return box(`field ${look}`, html("label", { for: name }, label), control, problem);
  }

  /** @param {string} name @param {string} label @param {Values} choices Labels by value. @param {Values} resets */
  select(name, label, choices, resets = {}) {
    const control = html(
      "select",
      {},
      Object.entries(choices).map(([value, text]) => html("option", { value }, text)),
    );
    return this.field(name, label, { control, live: true, resets, look: "choice" });
  }

  /** @param {string} name @param {string} label */
  checkbox(name, label) {
    /** @type {HTMLInputElement} */
    const control = html("input", {
      type: "checkbox",
      change: () => this.go({ [name]: control.checked ? "1" : "0" }),
    });
    this.watch([name], () => {
      control.checked = this.values[name] === "1";
    });
    return html("label", { class: "check" }, control, label);
  }

  /** Buttons of which one is pressed. @param {string} name @param {Values} choices Labels by value. */
  choice(name, choices) {
    return Object.entries(choices).map(([value, label]) => {
      const control = button(label, () => this.go({ [name]: value }));
      this.watch([name], () => control.setAttribute("aria-pressed", String(this.values[name] === value)));
      return control;
    });
  }

  /** Sending it puts its fields in the address. @param {string} action @param {Content[]} content @param {Values} also */
  form(action, content, also = {}) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const typed = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
      this.go({ ...also, ...Object.fromEntries(typed) });
    };
    const form = html(
      "form",
      { class: "form", submit },
      ...content,
      html("button", { class: "main" }, action),
    );
    return form;
  }

  /** Shows a refusal beside its field, if there is one. @param {string} name @param {string} message */
  mark(name, message) {
    const field = this.#fields.get(name);
    field?.control.setAttribute("aria-invalid", String(message !== ""));
    field?.problem.replaceChildren(message);
    return field !== undefined;
  }

  /**
   * A part of the page that is drawn anew when one of the values changes.
   * @param {string[]} names @param {(values: Values, drawing: Drawing) => Promise<Content>} draw
   */
  panel(names, draw) {
    const status = html("div");
    const body = html("div");
    let current = new AbortController();
    let marked = "";
    const redraw = async () => {
      current.abort();
      current = new AbortController();
      const signal = AbortSignal.any([current.signal, this.#closing.signal]);
      const show = (/** @type {Content} */ content) => signal.aborted || replaceKeepingFocus(body, content);
      /** @type {Drawing["complain"]} */
      const complain = (error, field) => {
        if (signal.aborted) return;
        if (!(error instanceof Refusal)) throw error;
        marked = field ?? error.field;
        const isPlaced = this.mark(marked, error.message);
        status.replaceChildren(
          ...nodes(
            !isPlaced &&
              box(
                "row",
                html("span", { class: "error", role: "alert" }, error.message),
                button("Try again", redraw),
              ),
          ),
        );
      };
      const cancel = () => {
        current.abort();
        status.replaceChildren(box("row", "Cancelled.", button("Run again", redraw)));
        body.replaceChildren();
      };
      this.mark(marked, "");
      status.replaceChildren();
      try {
        show(
          await draw(this.values, {
            show,
            complain,
            call: (route, fields) => call(route, fields, signal),
            job: (route, fields, onPartial) => watchedJob(route, fields, signal, status, cancel, onPartial),
            after: (milliseconds, action) => setTimeout(() => signal.aborted || action(), milliseconds),
          }),
        );
        if (!signal.aborted) body.classList.remove("stale");
      } catch (error) {
        complain(error);
        if (!signal.aborted) body.classList.add("stale");
      }
    };
    this.watch(names, redraw);
    return html("section", {}, status, body);
  }
}

/**
 * @template {Route} R @template {object} Given
 * @param {R} route @param {Only<R, Given>} fields @param {AbortSignal} signal @param {HTMLElement} status
 * @param {() => void} cancel @param {(partial: Result<R>) => void} [onPartial]
 */
async function watchedJob(route, fields, signal, status, cancel, onPartial) {
  const bar = html("progress", { "aria-label": "Progress" });
  const step = html("span", { class: "faint" });
  const row = box("row", bar, button("Cancel", cancel), step);
  try {
    return await job(route, fields, signal, (progress) => {
      if (!row.isConnected) status.replaceChildren(row);
      bar.value = progress.fraction;
      step.textContent = progress.step;
      if (progress.partial) onPartial?.(progress.partial);
    });
  } finally {
    row.remove();
  }
}

/** Focus goes to the new element with the old one's key. @param {Element} parent @param {Content} content */
export function replaceKeepingFocus(parent, content) {
  const focused = document.activeElement;
  const key = focused && parent.contains(focused) ? focused.getAttribute("data-key") : null;
  parent.replaceChildren(...nodes(content));
  const next = key === null ? null : parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (next instanceof HTMLElement || next instanceof SVGElement) next.focus({ preventScroll: true });
}
