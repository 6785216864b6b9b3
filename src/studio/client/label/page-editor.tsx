import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LabelField, Overview, Range } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { Icon } from "../parts/icon.tsx";
import { useKeys } from "../parts/keys.ts";
import { useLoaded } from "../parts/loading.ts";
import { Waiting } from "../parts/messages.tsx";
import { Checkbox } from "../parts/switch.tsx";
import { FindBox, focusFindBox } from "./find-box.tsx";
import { allHighlights } from "./highlights.ts";
import { history, useLabels } from "./labels.ts";
import { OtherPages, pagesAfter } from "./other-pages.tsx";
import { PageFrame } from "./page-frame.tsx";
import { Picker } from "./picker.tsx";
import type { Positions } from "./positions.ts";
import { RecordPanel } from "./record-panel.tsx";
import { useSelection } from "./selection.ts";

interface PageEditorProps {
  readonly overview: Overview;
  readonly page: string;
  readonly root?: LabelField;
  readonly plain: boolean;
  onPlain(plain: boolean): void;
}

/** One page, with all that it takes to label it. */
export function PageEditor({ overview, page, root, plain, onPlain }: PageEditorProps): VNode {
  const others = pagesAfter(page, overview);
  const { reading, save, undo } = useLabels(page, overview.rulesRevision, others);
  const { value: table } = useLoaded(() => call("table", { pages: others, limit: 500 }), [overview.revision]);
  const [selection, select] = useSelection(page);
  const [shown, setShown] = useState<Range>();
  const [positions, setPositions] = useState<Positions>();
  const highlights = useMemo(() => allHighlights(reading?.labels, reading?.found ?? []), [reading]);
  const widen = (): void => void (selection && select(positions?.around(selection.range) ?? selection.range));

  function finish(): void {
    select(undefined);
    setShown(undefined);
    focusFindBox();
  }

  useKeys({ Escape: finish, "/": focusFindBox, "Alt+ArrowUp": widen, "Control+z": undo });

  return (
    <>
      <div class="tools">
        <FindBox positions={positions} onSelect={select} onReveal={() => onPlain(true)} />
        <Checkbox label="Plain view" checked={plain} onChange={onPlain} />
        <button type="button" class="quiet" title="Ctrl+Z" disabled={history.value.length === 0} onClick={undo}>
          <Icon name="undo" /> Undo
        </button>
      </div>
      <div class="stage">
        <PageFrame
          page={page}
          plain={plain}
          highlights={highlights}
          chosen={selection?.choices[0]?.range ?? shown}
          onReady={setPositions}
          onSelect={select}
        />
      </div>
      <aside class="side" aria-label="Labels">
        {!reading || !root ? (
          <Waiting>Reading the page…</Waiting>
        ) : selection ? (
          <Picker
            key={`${selection.range.from} ${selection.range.to}`}
            choices={selection.choices}
            subject={overview.subject!}
            root={root}
            marks={reading.labels ?? reading.found}
            onWiden={widen}
            onCancel={finish}
            onPlace={(marks) => {
              save(marks);
              finish();
            }}
          />
        ) : (
          <RecordPanel
            overview={overview}
            reading={reading}
            known={table?.columns ?? []}
            save={save}
            onShow={setShown}
          />
        )}
      </aside>
      <OtherPages overview={overview} page={page} table={table} />
    </>
  );
}
