import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { DOUBTFUL, type ReviewCell, type ReviewRow } from "../../../workspace/views.ts";
import { documentName, pathName, percent, shortName } from "../wording.ts";

interface ValuesTableProps {
  readonly label: string;
  readonly columns: readonly string[];
  readonly rows: readonly ReviewRow[];
  readonly labelled?: readonly string[];
  readonly chosen?: { readonly row: ReviewRow; readonly column?: string };
  onChoose(row: ReviewRow, column?: string): void;
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The table is one stop for the Tab key, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent): void {
  const [down, across] = STEPS[event.key] ?? [];
  const cell = (event.target as Element).closest<HTMLTableCellElement>("td, th");
  if (down === undefined || !cell) return;
  const cells = cell.closest("table")!.rows[(cell.parentElement as HTMLTableRowElement).rowIndex + down]?.cells;
  cells?.[Math.min(cell.cellIndex + across!, cells.length - 1)]?.querySelector("button")?.focus();
  event.preventDefault();
}

export function ValuesTable({ label, columns, rows, labelled, chosen, onChoose }: ValuesTableProps): VNode {
  const table = useRef<HTMLDivElement>(null);
  useEffect(
    () => table.current!.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [chosen],
  );
  return (
    <div class="table" ref={table}>
      <table aria-label={label} onKeyDown={moveFocus}>
        <thead>
          <tr>
            <th scope="col">Page</th>
            {columns.map((column) => (
              <th scope="col" key={column}>
                {pathName(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={`${row.page} ${row.place}`}>
              <th scope="row">
                <button
                  type="button"
                  class="bare"
                  tabIndex={index === 0 ? 0 : -1}
                  title={documentName(row.page)}
                  onClick={() => onChoose(row)}
                >
                  <span class="nowrap">{shortName(row.page)}</span>
                  {row.place && <span class="hint">#{row.place}</span>}
                  {labelled?.includes(row.page) && <span class="badge good">labelled</span>}
                </button>
              </th>
              {row.problem ? (
                <td class="doubtful wide" colSpan={Math.max(1, columns.length)}>
                  <button type="button" class="bare" tabIndex={-1} onClick={() => onChoose(row)}>
                    <span class="clip">{row.problem}</span>
                  </button>
                </td>
              ) : (
                columns.map((column) => (
                  <td key={column} class={(row.cells[column]?.doubt ?? 0) >= DOUBTFUL ? "doubtful" : undefined}>
                    <button
                      type="button"
                      class="bare"
                      tabIndex={-1}
                      aria-current={
                        chosen?.column === column && chosen.row.page === row.page && chosen.row.place === row.place
                      }
                      onClick={() => onChoose(row, column)}
                    >
                      <CellContent cell={row.cells[column]} />
                    </button>
                  </td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function CellContent({ cell }: { cell?: ReviewCell }): VNode {
  const { values = [], doubt = 0, confidence } = cell ?? {};
  if (values.length === 0)
    return doubt > 0 ? (
      <em>not found</em>
    ) : (
      <span class="hint" role="img" aria-label="none">
        –
      </span>
    );
  return (
    <>
      <span class="clip">{values.slice(0, 3).join(" · ")}</span>
      {values.length > 1 && <span class="badge">{values.length}</span>}
      {doubt >= DOUBTFUL && <span class="badge doubt">{percent(confidence!)}</span>}
    </>
  );
}
