import type { VNode } from "preact";
import type { Overview } from "../../../workspace/views.ts";
import { Empty } from "../parts/messages.tsx";
import { Stepper } from "../parts/stepper.tsx";
import { goTo, linkTo, route } from "../shell/route.ts";
import { PaperEditor } from "./paper-editor.tsx";

export function PapersView({ overview: { papers, corrected } }: { overview: Overview }): VNode {
  const name = papers.find((paper) => paper === route.value.parameters.get("paper")) ?? papers[0];
  if (!name) {
    return (
      <Empty title="There are no papers yet">
        <p>Add the PDF of a paper. Its metadata and references are read with no labels.</p>
        <a class="button primary" href={linkTo("start")}>
          Add a PDF
        </a>
      </Empty>
    );
  }
  return (
    <div class="reading">
      <Stepper
        kind="paper"
        names={papers}
        current={name}
        done={corrected}
        badge="corrected"
        onChange={(paper) => goTo("papers", { paper })}
      />
      <PaperEditor key={name} name={name} isCorrected={corrected.includes(name)} />
    </div>
  );
}
