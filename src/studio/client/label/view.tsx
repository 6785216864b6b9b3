import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Overview } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { useLoaded } from "../parts/loading.ts";
import { Empty, Problem } from "../parts/messages.tsx";
import { Stepper } from "../parts/stepper.tsx";
import { goTo, linkTo, route } from "../shell/route.ts";
import { PageEditor } from "./page-editor.tsx";

export function LabelView({ overview }: { overview: Overview }): VNode {
  const { pages, labelled, subject, rulesRevision } = overview;
  const [plain, setPlain] = useState(false);
  const [first] = useState(labelled.at(-1) ?? pages[0]);
  // Without an ontology, the labels themselves add fields.
  const version = subject?.ontology ? 0 : rulesRevision;
  const { value: root, error } = useLoaded(
    () => subject && call("field", { path: [] }),
    [JSON.stringify(subject), version],
  );
  const page = [route.value.parameters.get("page"), first, pages[0]].find((name) => name && pages.includes(name));
  if (!page || !subject) {
    return (
      <Empty title={page ? "Say what the pages are about" : "There are no pages yet"}>
        <p>
          {page ? "Pick an ontology, or just name your fields." : "Add a few pages of one site, and label one of them."}
        </p>
        <a class="button primary" href={linkTo("start")}>
          Go to the start
        </a>
      </Empty>
    );
  }
  if (error) return <Problem>{error.message}</Problem>;
  return (
    <div class="labelling">
      <Stepper
        kind="page"
        names={pages}
        current={page}
        done={labelled}
        badge="labelled"
        onChange={(name) => goTo("label", { page: name })}
      />
      <PageEditor key={page} overview={overview} page={page} root={root} plain={plain} onPlain={setPlain} />
    </div>
  );
}
