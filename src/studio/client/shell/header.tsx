import type { VNode } from "preact";
import type { Overview, RunningTask } from "../../../workspace/views.ts";
import logo from "../icon.svg";
import { Icon, IconButton } from "../parts/icon.tsx";
import { keyName } from "../wording.ts";
import { linkTo, route, type ViewName } from "./route.ts";

const VIEWS: readonly ViewName[] = ["start", "label", "review", "papers", "publish", "explore"];
const THEME_KEY = "ontomark-theme";

document.documentElement.style.colorScheme = localStorage.getItem(THEME_KEY) ?? "";

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  localStorage.setItem(THEME_KEY, style.colorScheme);
}

export function Header({ overview }: { overview?: Overview }): VNode {
  return (
    <header class="top">
      <span class="brand">
        <img src={logo} alt="" width="24" height="24" /> Ontomark
      </span>
      {overview && (
        <nav aria-label="Steps">
          {VIEWS.map((view) => (
            <a key={view} href={linkTo(view)} aria-current={view === route.value.view ? "page" : undefined}>
              {keyName(view)}
              {view === "review" && overview.repair && <span class="badge doubt">Redesign</span>}
            </a>
          ))}
        </nav>
      )}
      <span class="activity">{overview && <Activity overview={overview} />}</span>
      <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
    </header>
  );
}

function Activity({ overview: { work, folder, pages, papers } }: { overview: Overview }): VNode | null {
  const latest = work.at(-1);
  if (latest) return <Progress {...latest} />;
  if (pages.length + papers.length === 0) return null;
  return (
    <span title={`In ${folder}`}>
      <Icon name="check" /> Saved
    </span>
  );
}

export function Progress({ what, done, total }: RunningTask): VNode {
  return (
    <span class="progress">
      {total ? <progress aria-label={what} value={done} max={total} /> : <span class="spinner" />}
      {what}
      {total ? ` ${done} of ${total}` : done ? `, ${done} so far` : "…"}
    </span>
  );
}
