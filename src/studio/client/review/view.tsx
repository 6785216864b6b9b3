import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Overview, ReviewRow, ReviewTable, TableRequest } from "../../../workspace/views.ts";
import { DOUBTFUL } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { Failures } from "../parts/failures.tsx";
import { IconButton } from "../parts/icon.tsx";
import { useLoaded } from "../parts/loading.ts";
import { Empty } from "../parts/messages.tsx";
import { Switch } from "../parts/switch.tsx";
import { linkTo } from "../shell/route.ts";
import { counted } from "../wording.ts";
import { Inspector } from "./inspector.tsx";
import { NextPage } from "./next-page.tsx";
import { Repair } from "./repair.tsx";
import { ValuesTable } from "./values-table.tsx";

const ROWS = 50;

/** The first column stays, since it says what a row is about. */
function doubtfulFirst({ columns, rows }: ReviewTable): string[] {
  const doubtful = columns.filter((column) => rows.some(({ cells }) => (cells[column]?.doubt ?? 0) >= DOUBTFUL));
  return [...new Set([...columns.slice(0, 1), ...doubtful, ...columns])];
}

export function ReviewView({ overview }: { overview: Overview }): VNode {
  const { hasRules, revision, rulesRevision, work, labelled, repair, problem, warnings } = overview;
  const [request, setRequest] = useState<TableRequest>({ order: "doubt", limit: ROWS });
  const [chosen, setChosen] = useState<{ row: ReviewRow; column?: string }>();
  const { value: table } = useLoaded(() => call("table", request), [request, revision, work.at(-1)?.done]);
  const { offset = 0, order, words } = request;
  const change = (changes: Partial<TableRequest>): void => setRequest({ ...request, offset: 0, ...changes });
  if (!hasRules) {
    return (
      <Empty title="There is nothing to review yet">
        <p>Label a value on one page, and this table shows what the rules find on all of them.</p>
        <a class="button primary" href={linkTo("label")}>
          Label a page
        </a>
      </Empty>
    );
  }
  return (
    <div class="reviewing">
      <div class="toolbar">
        <input
          type="text"
          aria-label="Search the values"
          placeholder="Search the values"
          value={words}
          onInput={(event) => change({ words: event.currentTarget.value })}
        />
        <Switch
          label="Order"
          options={[
            ["doubt", "Doubtful first"],
            ["name", "By page"],
          ]}
          value={order}
          onChange={(order) => change({ order })}
        />
        <span class="grow" />
        <NextPage overview={overview} />
      </div>
      <div class="results">
        <Failures failures={[...(problem ? [problem] : []), ...warnings]} />
        {repair && <Repair repair={repair} />}
        {table && (
          <ValuesTable
            label="Values"
            rows={table.rows}
            columns={order === "doubt" ? doubtfulFirst(table) : table.columns}
            labelled={labelled}
            chosen={chosen}
            onChoose={(row, column) => setChosen({ row, column })}
          />
        )}
        {table && (
          <footer>
            <span class="grow">
              {counted(table.total, overview.subject?.many ? "item" : "page")},{" "}
              {table.doubtful > 0 ? table.doubtful : "none"} in doubt
            </span>
            <span class="hint">
              {Math.min(offset + 1, table.total)}–{offset + table.rows.length}
            </span>
            <IconButton
              icon="left"
              label="Previous rows"
              disabled={offset === 0}
              onClick={() => change({ offset: offset - ROWS })}
            />
            <IconButton
              icon="right"
              label="Next rows"
              disabled={offset + ROWS >= table.total}
              onClick={() => change({ offset: offset + ROWS })}
            />
            <a class="button primary" href={linkTo("publish")}>
              Publish
            </a>
          </footer>
        )}
      </div>
      {chosen && (
        <Inspector
          key={chosen.row.page}
          {...chosen}
          rulesRevision={rulesRevision}
          onClose={() => setChosen(undefined)}
        />
      )}
    </div>
  );
}
