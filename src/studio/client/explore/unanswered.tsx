import type { VNode } from "preact";
import type { RequestError } from "../api.ts";
import { Empty, Problem } from "../parts/messages.tsx";
import { linkTo } from "../shell/route.ts";

export function Unanswered({ error }: { error: Error }): VNode {
  if ((error as RequestError).code !== "no-store") return <Problem>{error.message}</Problem>;
  return (
    <Empty title="The store is empty">
      <p>Send your pages or papers to the store, and explore them here.</p>
      <a class="button primary" href={linkTo("publish")}>
        Go to Publish
      </a>
    </Empty>
  );
}
