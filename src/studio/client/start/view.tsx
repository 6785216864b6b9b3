import type { VNode } from "preact";
import type { Overview } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { forgetHistory } from "../label/labels.ts";
import { useAction } from "../parts/loading.ts";
import { notify } from "../shell/notices.tsx";
import { refresh } from "../shell/overview.ts";
import { goTo, linkTo } from "../shell/route.ts";
import { counted } from "../wording.ts";
import { Documents } from "./documents.tsx";
import { SubjectForm } from "./subject.tsx";

export function StartView({ overview }: { overview: Overview }): VNode {
  const { pages, papers, folder, subject } = overview;
  const [busy, run] = useAction();
  const isNew = pages.length + papers.length === 0;

  async function tryExample(): Promise<void> {
    await call("example", {});
    await refresh();
    goTo("label");
  }

  async function startOver(): Promise<void> {
    if (!confirm("Move the pages, labels, rules and corrections to the workspace's archive?")) return;
    notify(`Your work is kept in ${(await call("start-over", {})).archive}.`);
    forgetHistory();
  }

  return (
    <div class="scroll">
      <div class="column">
        <div class="hero">
          <h2>Turn documents into linked data</h2>
          <p>
            Point at the values on a page or two, and Ontomark learns to read the rest of the site. Papers need no
            labels.
          </p>
          {isNew && (
            <button type="button" class="primary" disabled={busy} onClick={() => run(tryExample)}>
              Try the example
            </button>
          )}
        </div>
        <section class="card">
          <header>
            <h2>
              <span class="step">1</span> Add documents
            </h2>
            {pages.length > 0 && <span class="badge large">{counted(pages.length, "page")}</span>}
            {papers.length > 0 && (
              <a class="badge large" href={linkTo("papers")}>
                {counted(papers.length, "paper")} to view
              </a>
            )}
          </header>
          <Documents />
        </section>
        <section class="card">
          <header>
            <h2>
              <span class="step">2</span> Say what the pages are about
            </h2>
          </header>
          <SubjectForm key={JSON.stringify(subject)} overview={overview} />
        </section>
        <div class="row apart">
          <span class="hint">
            Your work is saved as you go, in <code>{folder}</code>
          </span>
          {!isNew && (
            <button type="button" class="quiet" onClick={() => run(startOver)}>
              Start over
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
