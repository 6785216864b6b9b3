import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Overview } from "../../../workspace/views.ts";
import { ExploreView } from "../explore/view.tsx";
import { LabelView } from "../label/view.tsx";
import { PapersView } from "../papers/view.tsx";
import { Empty, Problem, Waiting } from "../parts/messages.tsx";
import { PublishView } from "../publish/view.tsx";
import { ReviewView } from "../review/view.tsx";
import { DropOverlay } from "../start/drop-overlay.tsx";
import { StartView } from "../start/view.tsx";
import { keyName } from "../wording.ts";
import { Header } from "./header.tsx";
import { Notices } from "./notices.tsx";
import { outage, overview } from "./overview.ts";
import { route, type ViewName } from "./route.ts";

const VIEWS: Readonly<Record<ViewName, FunctionComponent<{ overview: Overview }>>> = {
  start: StartView,
  label: LabelView,
  review: ReviewView,
  papers: PapersView,
  publish: PublishView,
  explore: ExploreView,
};

export function App(): VNode {
  const name = Object.hasOwn(VIEWS, route.value.view) ? (route.value.view as ViewName) : "start";
  const View = VIEWS[name];
  const isLocked = outage.value?.code === "not-the-studio";
  const shown = isLocked ? undefined : overview.value;
  useEffect(() => {
    document.title = `${keyName(name)} · Ontomark studio`;
  }, [name]);
  return (
    <>
      <Header overview={shown} />
      <main>
        <h1 class="unseen">{keyName(name)}</h1>
        {isLocked ? <Locked /> : outage.value && <Problem>{outage.value.message}</Problem>}
        {shown ? <View overview={shown} /> : !outage.value && <Waiting>Opening the workspace…</Waiting>}
      </main>
      {shown && <DropOverlay />}
      <Notices />
    </>
  );
}

function Locked(): VNode {
  return (
    <Empty title="Open the studio by its link">
      <p>
        <code>ontomark serve</code> prints a link each time that it starts. Only that link opens the studio.
      </p>
      <a href="/browse">Browse what is published</a>
    </Empty>
  );
}
