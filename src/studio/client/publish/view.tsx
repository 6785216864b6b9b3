import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Overview, Publication, PublishSettings } from "../../../workspace/views.ts";
import { call, post } from "../api.ts";
import { useAction, useLoaded } from "../parts/loading.ts";
import { Empty } from "../parts/messages.tsx";
import { saveFile } from "../parts/save.ts";
import { Progress } from "../shell/header.tsx";
import { linkTo } from "../shell/route.ts";
import { counted } from "../wording.ts";
import { Download } from "./download.tsx";
import { formatGroups } from "./formats.ts";
import { Options } from "./options.tsx";
import { PublishResult } from "./result.tsx";

const settings = signal<PublishSettings>({});

export function PublishView({ overview }: { overview: Overview }): VNode {
  const { value: outlets } = useLoaded(() => call("outlets", {}), []);
  const [stored, setStored] = useState<Publication>();
  const [downloaded, setDownloaded] = useState<Publication>();
  const [busy, run] = useAction();
  const counts = { pages: overview.hasRules ? overview.pages.length : 0, papers: overview.papers.length };
  const groups = formatGroups(outlets?.formats ?? []).filter(({ request }) => !request || counts[request.only] > 0);

  async function download(request: object): Promise<void> {
    const form = await (await post("download", { ...settings.value, ...request })).formData();
    const file = form.get("file") as File | null;
    if (file) saveFile(file, file.name);
    setDownloaded(JSON.parse(form.get("publication") as string));
  }

  if (counts.pages + counts.papers === 0) {
    return (
      <Empty title="There is nothing to publish yet">
        <p>Label a page, or add the PDF of a paper.</p>
        <a class="button primary" href={linkTo(overview.pages.length > 0 ? "label" : "start")}>
          {overview.pages.length > 0 ? "Label a page" : "Add documents"}
        </a>
      </Empty>
    );
  }
  const what = [counts.pages && counted(counts.pages, "page"), counts.papers && counted(counts.papers, "paper")].filter(
    Boolean,
  );
  return (
    <div class="scroll">
      <div class="column">
        <div class="hero">
          <h2>Publish {what.join(" and ")}</h2>
          <p>
            {busy ? (
              <Progress {...(overview.work.at(-1) ?? { what: "Publishing" })} />
            ) : (
              "Each document becomes a graph of its own. Publishing it again replaces that graph."
            )}
          </p>
        </div>
        <section class="card">
          <header>
            <h2>Send to the store</h2>
          </header>
          <div class="row">
            <code class="grow">{outlets?.store}</code>
            <button
              type="button"
              class="primary"
              disabled={busy}
              onClick={() => run(async () => setStored(await call("publish", settings.value)))}
            >
              Send to the store
            </button>
          </div>
          {stored && (
            <PublishResult publication={stored} verb="Published">
              <a href={linkTo("explore")}>Explore them</a>
            </PublishResult>
          )}
        </section>
        <section class="card">
          <header>
            <h2>Download</h2>
          </header>
          <Download groups={groups} disabled={busy} onDownload={(request) => run(() => download(request))} />
          {downloaded && <PublishResult publication={downloaded} verb="Downloaded" />}
        </section>
        <Options
          settings={settings.value}
          onChange={(changed) => {
            settings.value = changed;
          }}
        />
      </div>
    </div>
  );
}
