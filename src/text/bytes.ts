/** The same memory with a buffer's methods, which it loses on its way from another thread. */
export function asBuffer({ buffer, byteOffset, byteLength }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** Whether it shares its memory with nothing, as it must to be moved to another thread. */
export function fillsItsBuffer({ length, buffer }: Uint8Array): boolean {
  return length > 0 && length === buffer.byteLength;
}
