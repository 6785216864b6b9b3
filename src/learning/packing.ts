/** A typed array as text for JSON. */
export function pack(array: ArrayBufferView): string {
  return Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString("base64");
}

/** It copies, since a buffer from Node's pool may not be aligned. */
export function unpack<Typed>(
  text: string,
  type: { new (buffer: ArrayBuffer, offset: number, length: number): Typed; BYTES_PER_ELEMENT: number },
): Typed {
  const { buffer, length } = new Uint8Array(Buffer.from(text, "base64"));
  return new type(buffer, 0, Math.floor(length / type.BYTES_PER_ELEMENT));
}
