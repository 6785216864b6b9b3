/** Lists of different lengths in one flat array, which is saved and loaded without a pass over it. */
export interface PackedRows<Items extends Uint8Array | Uint32Array = Uint32Array> {
  readonly items: Items;
  /** Where each row starts, and lastly where the last one ends. */
  readonly starts: Uint32Array;
}

export function packRows<Items extends Uint8Array | Uint32Array>(
  rows: readonly ArrayLike<number>[],
  allocate: (length: number) => Items,
): PackedRows<Items> {
  const starts = new Uint32Array(rows.length + 1);
  for (const [index, row] of rows.entries()) starts[index + 1] = starts[index]! + row.length;
  const items = allocate(starts.at(-1)!);
  for (const [index, row] of rows.entries()) items.set(row, starts[index]);
  return { items, starts };
}

export function packNumbers(rows: readonly ArrayLike<number>[]): PackedRows {
  return packRows(rows, (length) => new Uint32Array(length));
}

export function rowAt<Items extends Uint8Array | Uint32Array>(
  { items, starts }: PackedRows<Items>,
  index: number,
): Items {
  return items.subarray(starts[index], starts[index + 1]) as Items;
}
