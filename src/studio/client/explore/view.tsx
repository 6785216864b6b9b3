import type { VNode } from "preact";
import { Switch } from "../parts/switch.tsx";
import { goTo, route } from "../shell/route.ts";
import { Calendar } from "./calendar.tsx";
import { Links } from "./links.tsx";
import { Query } from "./query.tsx";

const TABS = [
  ["query", "Query"],
  ["calendar", "Calendar"],
  ["links", "Links"],
] as const;

export function ExploreView(): VNode {
  const { parameters } = route.value;
  const tab = parameters.get("tab") ?? "query";
  return (
    <div class="scroll">
      <div class="column wide">
        <Switch<string>
          label="Way to explore"
          options={TABS}
          value={tab}
          onChange={(tab) => goTo("explore", { tab })}
        />
        {tab === "calendar" ? <Calendar /> : tab === "links" ? <Links iri={parameters.get("iri")} /> : <Query />}
      </div>
    </div>
  );
}
