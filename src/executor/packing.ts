/**
 * Plain data that holds bytes, for Redis or a file: a line of JSON with the length of each run of bytes in its place,
 * and then those bytes. Inside the JSON they would cost more to write than they did to make.
 */
export function pack(data: unknown): Buffer {
  const runs: Uint8Array[] = [];
  // `JSON.stringify` would spell a buffer out before any replacer saw it.
  const withoutBytes = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Uint8Array) {
      runs.push(value);
      return { $bytes: value.length };
    }
    if (Array.isArray(value)) return value.map(withoutBytes);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutBytes(part)]));
  };
  return Buffer.concat([Buffer.from(`${JSON.stringify(withoutBytes(data))}\n`), ...runs]);
}

export function unpack<Data>(packed: Buffer): Data {
  let end = packed.indexOf("\n") + 1;
  return JSON.parse(packed.toString("utf8", 0, end), (_, value) => {
    if (value?.$bytes === undefined) return value;
    end += value.$bytes;
    return packed.subarray(end - value.$bytes, end);
  });
}
