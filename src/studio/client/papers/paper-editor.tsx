import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PageBox } from "../../../workspace/views.ts";
import { post, type RequestError } from "../api.ts";
import { Icon } from "../parts/icon.tsx";
import { useAction } from "../parts/loading.ts";
import { Empty, Waiting } from "../parts/messages.tsx";
import { saveFile } from "../parts/save.ts";
import { Checkbox, Switch } from "../parts/switch.tsx";
import { usePaper } from "./corrections.ts";
import { fieldBoxes } from "./fields.ts";
import { Metadata } from "./metadata.tsx";
import { type Layers, PaperPage } from "./paper-page.tsx";
import { References } from "./references.tsx";
import { type ZonePlace, Zones } from "./zones.tsx";

const LAYERS = [
  ["fields", "Fields"],
  ["zones", "Zones"],
  ["order", "Reading order"],
] as const;

/** One paper, beside what was read in it. */
export function PaperEditor({ name, isCorrected }: { name: string; isCorrected: boolean }): VNode {
  const [{ value: paper, error }, correct] = usePaper(name);
  const [layers, setLayers] = useState<Layers>({ fields: true, zones: true, order: false });
  const [tab, setTab] = useState<"metadata" | "references" | "zones">("metadata");
  const [place, setPlace] = useState<ZonePlace>({ page: 1 });
  const [shown, setShown] = useState<readonly PageBox[]>([]);
  const [busy, run] = useAction();
  const fields = useMemo(() => (paper ? fieldBoxes(paper.record) : []), [paper?.record]);

  async function exportTrueViz(): Promise<void> {
    saveFile(await (await post("trueviz", { paper: name })).blob(), name.replace(/^.*\/|\.pdf$/gi, "").concat(".cxml"));
  }

  if (error) return <Unread error={error as RequestError} onInsist={() => correct({})} />;
  if (!paper) return <Waiting>Reading the paper…</Waiting>;
  const panel = { paper, correct, onShow: (boxes?: readonly PageBox[]) => setShown(boxes ?? []) };
  return (
    <>
      <div class="tools">
        {LAYERS.map(([layer, label]) => (
          <Checkbox
            key={layer}
            label={label}
            checked={layers[layer]}
            onChange={(on) => setLayers({ ...layers, [layer]: on })}
          />
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it */}
      <section class="stage paper-pages" aria-label="The paper" tabIndex={0}>
        {paper.pages.map((page, index) => (
          <PaperPage
            key={index}
            {...{ paper: name, number: index + 1, page, fields, layers, shown }}
            onZone={(zone) => {
              setTab("zones");
              setPlace({ page: index + 1, index: zone });
            }}
          />
        ))}
      </section>
      <aside class="side" aria-label="What was read">
        <header>
          <Switch
            label="Panel"
            options={[
              ["metadata", "Metadata"],
              ["references", `References (${paper.record.references?.length ?? 0})`],
              ["zones", "Zones"],
            ]}
            value={tab}
            onChange={setTab}
          />
        </header>
        <div class="scroll stack" key={tab}>
          {tab === "metadata" && <Metadata {...panel} />}
          {tab === "references" && <References {...panel} />}
          {tab === "zones" && <Zones {...panel} place={place} onPlace={setPlace} />}
        </div>
        <footer>
          <button
            type="button"
            title="The labelled zones, for ontomark train"
            disabled={busy}
            onClick={() => run(exportTrueViz)}
          >
            <Icon name="download" /> Export TrueViz
          </button>
          {isCorrected && (
            <button
              type="button"
              class="quiet"
              onClick={() => confirm("Discard every correction to this paper?") && correct()}
            >
              Discard corrections
            </button>
          )}
        </footer>
      </aside>
    </>
  );
}

function Unread({ error, onInsist }: { error: RequestError; onInsist(): void }): VNode {
  return (
    <Empty title="This PDF could not be read">
      <p role="alert">{error.message}</p>
      {error.code === "not-a-paper" && (
        <button type="button" onClick={onInsist}>
          Read it as a paper anyway
        </button>
      )}
    </Empty>
  );
}
