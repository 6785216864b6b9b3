import type { VNode } from "preact";
import type { Overview } from "../../../workspace/views.ts";
import { Icon } from "../parts/icon.tsx";
import { linkTo } from "../shell/route.ts";
import { documentName, pathName } from "../wording.ts";

/** The page whose labels would settle the most doubts, after any labelled page that holds unchecked guesses. */
export function NextPage({ overview, current }: { overview: Overview; current?: string }): VNode | null {
  const { unchecked, suggestion, hasRules, work, problem } = overview;
  const toCheck = unchecked.find((page) => page !== current);
  const next = toCheck
    ? { page: toCheck, field: undefined, reason: "a field that you added later needs checking" }
    : suggestion;
  if (!hasRules || problem || (next && next.page === current)) return null;
  if (!next) return work.length > 0 ? null : <span class="hint">The rules are in no doubt.</span>;
  return (
    <>
      <span class="hint clip" title={documentName(next.page)}>
        {next.field && `${pathName(next.field)}: `}
        {next.reason}
      </span>
      <a class="button accent" href={linkTo("label", { page: next.page })}>
        Next page to label <Icon name="right" />
      </a>
    </>
  );
}
