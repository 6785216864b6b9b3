/** A typed array as text for JSON. */
export function pack(array: Uint8Array | Int16Array | Int32Array): string {
  return Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString("base64");
}

export function unpack<Typed>(
  text: string,
  type: { new (buffer: ArrayBuffer, offset: number, length: number): Typed; BYTES_PER_ELEMENT: number },
): Typed {
  const { buffer, length } = new Uint8Array(Buffer.from(text, "base64"));
  return new type(buffer, 0, Math.floor(length / type.BYTES_PER_ELEMENT));
}
