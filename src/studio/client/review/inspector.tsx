import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { valuesIn } from "../../../workspace/records.ts";
import { DOUBTFUL, RECORDS_AT_ONCE, type ReviewRow } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { highlightsOf } from "../label/highlights.ts";
import { PageFrame } from "../label/page-frame.tsx";
import { extent } from "../label/placement.ts";
import { IconButton } from "../parts/icon.tsx";
import { useKeys } from "../parts/keys.ts";
import { useLoaded } from "../parts/loading.ts";
import { Problem } from "../parts/messages.tsx";
import { Checkbox } from "../parts/switch.tsx";
import { linkTo } from "../shell/route.ts";
import { clipped, documentName, pathName, percent } from "../wording.ts";

interface InspectorProps {
  readonly row: ReviewRow;
  readonly column?: string;
  readonly rulesRevision: number;
  onClose(): void;
}

/** One value in its page, with the rule that found it. */
export function Inspector({ row: { page, place, cells }, column, rulesRevision, onClose }: InspectorProps): VNode {
  const skip = place ? place - 1 - ((place - 1) % RECORDS_AT_ONCE) : 0;
  const { value, loading } = useLoaded(() => call("reading", { page, skip }), [page, skip, rulesRevision]);
  const reading = loading ? undefined : value;
  const [plain, setPlain] = useState(false);
  const highlights = useMemo(() => highlightsOf(reading?.found ?? [], true), [reading]);
  const thing = place ? reading?.found[place - 1 - skip] : undefined;
  const values = [...valuesIn(thing?.parts ?? reading?.found ?? [])];
  const [, mark] = values.filter(([path]) => path === column)[cells[column ?? ""]?.weakest ?? 0] ?? [];
  useKeys({ Escape: onClose });
  return (
    <aside class="side inspector" aria-label="The value in its page">
      <header>
        <h2 class="clip">{documentName(page)}</h2>
        <Checkbox label="Plain view" checked={plain} onChange={setPlain} />
        <a class="button" href={linkTo("label", { page })}>
          Correct this page
        </a>
        <IconButton icon="close" label="Close (Esc)" onClick={onClose} />
      </header>
      {reading?.problems.slice(0, 2).map((problem) => (
        <Problem key={problem}>{problem}</Problem>
      ))}
      {column && reading && (
        <dl aria-live="polite">
          <dt>{pathName(column)}</dt>
          <dd>{mark ? clipped(mark.text!, 240) : "No rule finds it here. If the page has it, label it."}</dd>
          {mark?.confidence !== undefined && (
            <>
              <dt>Confidence</dt>
              <dd>
                <span class={1 - mark.confidence >= DOUBTFUL ? "badge doubt" : "badge good"}>
                  {percent(mark.confidence)}
                </span>
              </dd>
              <dt>Rule</dt>
              <dd>
                <code>{mark.rule}</code>
              </dd>
            </>
          )}
        </dl>
      )}
      <PageFrame page={page} plain={plain} highlights={highlights} chosen={mark?.range ?? (thing && extent(thing))} />
    </aside>
  );
}
