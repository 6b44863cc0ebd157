// A view ties the fields and panels of one tab to its values. It lives on while another tab is shown.
import { box, button, html } from "./dom.js";
import { Panel } from "./panel.js";
import { Queue } from "./queue.js";

/** @import { Content } from "./dom.js" */
/** @import { Draw, PanelOptions } from "./panel.js" */
/** @import { Action } from "./queue.js" */
/** @import { Values } from "./state.js" */
/**
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} title
 * @property {string} hint
 * @property {Values} defaults
 * @property {Values} [opening] The example that a first visit sees, if the defaults show none.
 * @property {Values} [adopts] It takes up the variant that the user has pasted elsewhere, and these values then change too.
 * @property {string[]} [shares] The values that it has in common with the other tabs that name them.
 * @property {(view: View) => Content} build
 */
/** @typedef {{ title: string, tabs: Tab[] }} Page */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** A value's name, or something worked out from the values. @typedef {string | ((values: Values) => unknown)} Input */

export class View {
  queue = new Queue();
  /** False while its values come from a link that the visitor has not acted on. No long job then starts by itself. */
  isAsked = true;
  /** How often it has been shown. */
  visits = 0;
  /** @type {Map<string, { control: Control, problem: HTMLElement, label: string }>} */
  #fields = new Map();
  /** @type {Map<Panel, Input[]>} */
  #panels = new Map();
  /** @type {HTMLFormElement[]} */
  #forms = [];
  /** @type {(() => void)[]} */
  #listeners = [];
  #isShown = false;
  #tab;
  #onGo;

  /** @param {Tab} tab @param {(replaces: boolean) => void} onGo */
  constructor(tab, onGo) {
    this.#tab = tab;
    this.#onGo = onGo;
    this.values = tab.defaults;
  }

  /** The values that an address must give. */
  get changed() {
    const { defaults } = this.#tab;
    return Object.fromEntries(
      Object.entries(this.values).filter(([name, value]) => value !== defaults[name]),
    );
  }

  /** Shows the values of an address. Taps that wait were meant for the old ones. @param {Values} values */
  enter(values) {
    const before = this.values;
    this.visits += this.#isShown ? 0 : 1;
    this.#isShown = true;
    this.#set({ ...this.#tab.defaults, ...values });
    if (Object.keys(this.#tab.defaults).some((name) => before[name] !== this.values[name]))
      this.queue.clear();
    for (const panel of this.#panels.keys()) panel.wake();
  }

  /** The taps that wait are still made, and then the work stops. */
  leave() {
    this.#isShown = false;
    this.act(() => {
      if (!this.#isShown) for (const panel of this.#panels.keys()) panel.sleep();
    });
  }

  /**
   * Changes the values at once. Outside a panel, a control calls this within `act`.
   * @param {Values} changes @param {boolean} replaces Leaves no step for Back.
   */
  go(changes, replaces = false) {
    this.#set({ ...this.values, ...changes });
    this.#onGo(replaces);
  }

  /** Does it after the taps that wait. @param {Action} action */
  act(action) {
    this.queue.add(action);
  }

  /** The same, once every panel is drawn too. @param {Action} action */
  actWhenDrawn(action) {
    this.act(async (signal) => {
      for (const panel of this.#panels.keys()) await panel.ready(signal);
      await action(signal);
    });
  }

  /** Asks a new question, or the same one again if it was cancelled or failed. @param {Values} changes */
  start(changes) {
    this.isAsked = true;
    this.queue.clear();
    this.go(changes);
    this.retry();
  }

  retry() {
    for (const panel of this.#panels.keys()) panel.retry();
  }

  cancel() {
    for (const panel of this.#panels.keys()) panel.cancel();
  }

  /** @param {Values} values */
  #set(values) {
    this.values = values;
    for (const listener of this.#listeners) listener();
    this.#dimEdited();
  }

  #dimEdited() {
    const edited = this.#forms
      .flatMap((form) => Object.entries(typedIn(form)))
      .filter(([name, typed]) => typed !== this.values[name].trim());
    for (const [panel, inputs] of this.#panels)
      panel.setEdited(edited.some(([name]) => inputs.includes(name)));
  }

  /** Calls `listener` whenever one of the inputs changes. @param {Input[]} inputs @param {() => void} listener */
  watch(inputs, listener) {
    let seen = "";
    this.#listeners.push(() => {
      const now = JSON.stringify(
        inputs.map((input) => (typeof input === "string" ? this.values[input] : input(this.values))),
      );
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
    this.#fields.set(name, { control, problem, label });
    this.watch([name], () => {
      if (control.value !== this.values[name]) control.value = this.values[name] ?? "";
    });
    // One burst of typing is one step for Back.
    let typedAt = -Infinity;
    if (live)
      control.addEventListener("input", (event) => {
        const changes = { ...resets, [name]: control.value };
        const replaces = !(control instanceof HTMLSelectElement) && event.timeStamp - typedAt < 1500;
        this.act(() => this.go(changes, replaces));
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
      change: () => {
        const changes = { [name]: control.checked ? "1" : "0" };
        this.act(() => this.go(changes));
      },
    });
    this.watch([name], () => {
      control.checked = this.values[name] === "1";
    });
    return html("label", { class: "check" }, control, label);
  }

  /** A button outside any panel. @param {string} label @param {Values} changes */
  button(label, changes) {
    return button(label, () => this.act(() => this.go(changes)));
  }

  /** Buttons of which one is pressed. @param {string} name @param {Values} choices Labels by value. */
  choice(name, choices) {
    return Object.entries(choices).map(([value, label]) => {
      const control = this.button(label, { [name]: value });
      this.watch([name], () => control.setAttribute("aria-pressed", String(this.values[name] === value)));
      return control;
    });
  }

  /** Sending it puts its fields in the address. @param {string} action @param {Content[]} content @param {Values} also */
  form(action, content, also = {}) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.start({ ...also, ...typedIn(form) });
    };
    const form = html(
      "form",
      { class: "form", submit, input: () => this.#dimEdited() },
      ...content,
      html("button", { class: "main" }, action),
    );
    this.#forms.push(form);
    return form;
  }

  /** In the words of this tab. @param {import("./refusal.js").Refusal} refusal */
  worded(refusal) {
    return refusal.worded((name) => this.#fields.get(name)?.label);
  }

  /** Shows a refusal beside its field, if there is one. @param {string} name @param {string} message */
  mark(name, message) {
    const field = this.#fields.get(name);
    field?.control.setAttribute("aria-invalid", String(message !== ""));
    field?.problem.replaceChildren(message);
    return field !== undefined;
  }

  /**
   * A part of the page that is drawn anew when one of its inputs changes.
   * @param {Input[]} inputs @param {Draw} draw @param {PanelOptions} options
   */
  panel(inputs, draw, options = {}) {
    const panel = new Panel(this, draw, options);
    this.#panels.set(panel, inputs);
    this.watch(inputs, () => panel.redraw());
    return panel.element;
  }
}

/** @param {HTMLFormElement} form @returns {Values} */
function typedIn(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));
}
