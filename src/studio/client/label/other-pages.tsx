import type { VNode } from "preact";
import type { Overview, ReviewTable } from "../../../workspace/views.ts";
import { NextPage } from "../review/next-page.tsx";
import { ValuesTable } from "../review/values-table.tsx";
import { goTo, linkTo } from "../shell/route.ts";

const ROWS = 4;

/** The few unlabelled pages whose values are shown beside one that is being labelled. */
export function pagesAfter(page: string, { pages, labelled }: Overview): string[] {
  const index = pages.indexOf(page);
  const others = [...pages.slice(index + 1), ...pages.slice(0, index)].filter((other) => !labelled.includes(other));
  return others.slice(0, ROWS);
}

export function OtherPages({
  overview,
  page,
  table,
}: {
  overview: Overview;
  page: string;
  table?: ReviewTable;
}): VNode {
  const rows = (table?.rows ?? []).toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)).slice(0, ROWS);
  return (
    <section class="others" aria-label="Other pages">
      <header>
        <h2>On other pages</h2>
        <NextPage overview={overview} current={page} />
        {overview.hasRules && (
          <a class="button" href={linkTo("review")}>
            Review all
          </a>
        )}
      </header>
      {rows.length > 0 ? (
        <ValuesTable
          label="Values on other pages"
          columns={table!.columns}
          rows={rows}
          onChoose={(row) => goTo("label", { page: row.page })}
        />
      ) : (
        <p class="hint">
          {overview.pages.length > 1
            ? "After each label, what the rules find on other pages appears here."
            : "Add more pages of the site to see what the rules find on them."}
        </p>
      )}
    </section>
  );
}
