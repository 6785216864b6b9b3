/** What is observed along a sequence: a set of features at each position. A feature is any 32-bit integer. */
export interface Observations {
  features: Int32Array;
  /** For each position, where its run of `features` ends. */
  ends: Int32Array;
}

/** Names a feature by a text (FNV-1a). Stored models depend on these values, so they never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Names a feature by two numbers, such as a template and its value. Their order matters. */
export function hashPair(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first + 1, 0x9e3779b1) ^ second, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

/** Observations from named features, for callers that can afford to build strings. */
export function observe(positions: readonly (readonly string[])[]): Observations {
  let count = 0;
  const ends = Int32Array.from(positions, (names) => {
    count += names.length;
    return count;
  });
  return { features: Int32Array.from(positions.flat(), hashText), ends };
}

/** Finds a feature's place in a fixed list, by open addressing. */
export class FeatureIndex {
  readonly #slots: Int32Array;
  readonly #shift: number;

  constructor(readonly features: Int32Array) {
    this.#shift = Math.clz32(features.length + 1) - 1;
    const slots = new Int32Array(2 ** (32 - this.#shift));
    for (let place = 0; place < features.length; place++) {
      let slot = Math.imul(features[place]!, 0x9e3779b1) >>> this.#shift;
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = place + 1;
    }
    this.#slots = slots;
  }

  /** -1 for a feature that is not in the list. */
  find(feature: number): number {
    const slots = this.#slots;
    for (let slot = Math.imul(feature, 0x9e3779b1) >>> this.#shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const place = slots[slot]! - 1;
      if (place < 0 || this.features[place] === feature) return place;
    }
  }

  /** The same observations with places for features, and without those that have none. */
  locate({ features, ends }: Observations, into: Int32Array = new Int32Array(features.length)): Observations {
    const keptEnds = new Int32Array(ends.length);
    for (let position = 0, at = 0, kept = 0; position < ends.length; position++) {
      for (const end = ends[position]!; at < end; at++) {
        const place = this.find(features[at]!);
        if (place >= 0) into[kept++] = place;
      }
      keptEnds[position] = kept;
    }
    return { features: into, ends: keptEnds };
  }
}
