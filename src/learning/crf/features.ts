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

/**
 * A map from features to non-zero integers, by open addressing. Look-ups are bound by cache misses, so each key lies
 * beside its value.
 */
export class FeatureMap {
  readonly #slots: Int32Array;
  readonly #shift: number;

  /** `values` go with `features`, none of which may occur twice. */
  constructor(features: Int32Array, values: Int32Array) {
    const shift = Math.clz32(1.5 * features.length + 1);
    const slots = new Int32Array(2 ** (33 - shift));
    const last = slots.length - 1;
    this.#shift = shift;
    this.#slots = slots;
    for (let index = 0; index < features.length; index++) {
      let slot = (Math.imul(features[index]!, 0x9e3779b1) >>> shift) << 1;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & last;
      slots[slot] = features[index]!;
      slots[slot + 1] = values[index]!;
    }
  }

  /** 0 for a feature that it lacks. */
  get(feature: number): number {
    const slots = this.#slots;
    let slot = (Math.imul(feature, 0x9e3779b1) >>> this.#shift) << 1;
    while (slots[slot] !== feature && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slots[slot + 1]!;
  }
}
