import type { ComponentChildren, VNode } from "preact";
import type { Publication } from "../../../workspace/views.ts";
import { Failures } from "../parts/failures.tsx";
import { Icon } from "../parts/icon.tsx";
import { counted } from "../wording.ts";

const quoted = (word: string): string => (/^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export function PublishResult(props: { publication: Publication; verb: string; children?: ComponentChildren }): VNode {
  const { succeeded, failures, command } = props.publication;
  return (
    <>
      {succeeded > 0 && (
        <p class="success" role="status">
          <Icon name="check" />
          <span class="grow">
            {props.verb} {counted(succeeded, "document")}.
          </span>
          {props.children}
        </p>
      )}
      <Failures failures={failures} />
      <details>
        <summary>The same on the command line</summary>
        <pre>ontomark {command.map(quoted).join(" ")}</pre>
      </details>
    </>
  );
}
