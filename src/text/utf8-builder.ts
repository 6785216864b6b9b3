const FIRST_CAPACITY = 2 ** 16;
const MOST_KEPT = 2 ** 22;
const MOST_BYTES_A_UNIT = 3;
/** Up to here a loop is quicker than a call into Node. */
const SHORT_TEXT = 24;

/**
 * Builds a text as UTF-8. Joining strings costs several times more: each is kept until the end, one letter outside
 * Latin-1 doubles them all, and the result has yet to be encoded.
 */
export class Utf8Builder {
  #bytes = Buffer.allocUnsafeSlow(FIRST_CAPACITY);
  #length = 0;

  /** Give what recurs as bytes, which are only copied. */
  add(part: string | Uint8Array): this {
    this.#reserve(MOST_BYTES_A_UNIT * part.length);
    if (typeof part !== "string") {
      this.#bytes.set(part, this.#length);
      this.#length += part.length;
    } else if (part.length > SHORT_TEXT || !this.#addIfAscii(part)) {
      this.#length += this.#bytes.write(part, this.#length);
    }
    return this;
  }

  /** The bytes that `write` adds. They are a copy, so that one builder serves for many texts. */
  build(write: () => void): Buffer {
    this.#length = 0;
    write();
    const built = Buffer.from(this.#bytes.subarray(0, this.#length));
    if (this.#length > MOST_KEPT) this.#bytes = Buffer.allocUnsafeSlow(FIRST_CAPACITY);
    return built;
  }

  #addIfAscii(text: string): boolean {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > 0x7f) return false;
      this.#bytes[this.#length + at] = code;
    }
    this.#length += text.length;
    return true;
  }

  #reserve(more: number): void {
    if (this.#length + more <= this.#bytes.length) return;
    const larger = Buffer.allocUnsafeSlow(2 * this.#length + more);
    this.#bytes.copy(larger, 0, 0, this.#length);
    this.#bytes = larger;
  }
}
