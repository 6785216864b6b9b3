/** Keeps the last thing that a thread made, since the next task most likely wants it again. */
export class LastValueCache<Value> {
  #last: { key: string; value: Value } | undefined;

  get(key: string, make: () => Value): Value {
    if (this.#last?.key !== key) {
      // The old one may be large, and must not stay beside the new.
      this.#last = undefined;
      this.#last = { key, value: make() };
    }
    return this.#last.value;
  }
}
