/** Names to the left and figures to the right, with each column's ± signs under one another. */
export function layOut(rows: readonly (readonly string[])[]): string {
  const columns = rows[0]!.map((_, column) => {
    let cells = rows.map((row) => row[column]!);
    if (cells.some((cell) => /± \d\d/.test(cell))) cells = cells.map((cell) => cell.replace(/± (\d\.)/, "±  $1"));
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => (column === 0 ? cell.padEnd(width) : cell.padStart(width)));
  });
  return rows.map((_, row) => `${columns.map((cells) => cells[row]).join("   ")}\n`).join("");
}
