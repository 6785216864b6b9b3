import type { VNode } from "preact";
import { columnsOf } from "../../../workspace/table.ts";
import type { RepairView } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { forgetHistory } from "../label/labels.ts";
import { useAction } from "../parts/loading.ts";
import { notify } from "../shell/notices.tsx";
import { goTo } from "../shell/route.ts";
import { counted, pathName } from "../wording.ts";
import { ValuesTable } from "./values-table.tsx";

export function Repair({ repair: { drifted, lost, pages, olderPages, rows } }: { repair: RepairView }): VNode {
  const [busy, run] = useAction();
  const names = (paths: readonly string[]): string => paths.map(pathName).join(", ");

  async function accept(): Promise<void> {
    await call("repair", {});
    forgetHistory();
    notify("The rules are repaired. The old rules and labels are in the workspace's archive.");
  }

  return (
    <section class="repair" aria-label="Repair">
      <header>
        <h2>The site seems to have been redesigned</h2>
        {rows.length > 0 && (
          <button type="button" class="primary" disabled={busy} onClick={() => run(accept)}>
            Accept the repair
          </button>
        )}
      </header>
      <p>
        On {counted(pages, "new page")} the rules no longer hold for {names(drifted)}.{" "}
        {rows.length > 0
          ? "Repaired rules find the values below."
          : "They could not be repaired, so label one of those pages."}{" "}
        {rows.length > 0 && lost.length > 0 && <strong>Not found again: {names(lost)}.</strong>}{" "}
        {rows.length > 0 &&
          olderPages > 0 &&
          `They may not fit the ${counted(olderPages, "older page")}. To keep both designs, label a new page instead.`}
      </p>
      {rows.length > 0 && (
        <ValuesTable
          label="What the repaired rules find"
          columns={columnsOf(rows)}
          rows={rows}
          onChoose={({ page }) => goTo("label", { page })}
        />
      )}
    </section>
  );
}
