/** Why the library gave no answer. */
export class Refusal extends Error {
  #failure;

  /** @param {{ error: string, field?: string | null, cause?: string, advice?: string, advised_field?: string, command?: string }} failure */
  constructor(failure) {
    super(failure.error);
    this.#failure = failure;
    this.field = failure.field ?? "";
    /** A command line that asks the same, if it failed for lack of room. */
    this.command = failure.command ?? "";
  }

  /**
   * With the page's own labels for the fields of the API. Advice on a field that the page lacks is left out.
   * @param {(field: string) => string | undefined} labelOf
   */
  worded(labelOf) {
    const { error, cause = error, advice, advised_field = "" } = this.#failure;
    const [own, advised] = [labelOf(this.field), labelOf(advised_field)];
    const startsWithField = /^\w+ (is missing|must be|has more than|'.*': give a number)/s.test(cause);
    const text = own && startsWithField ? cause.replace(this.field, () => `“${own}”`) : cause;
    return advice && advised ? `${text}; ${advice.replace("{}", () => `“${advised}”`)}` : text;
  }
}
