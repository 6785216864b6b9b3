import { signal } from "@preact/signals";
import { adoptToken } from "../api.ts";

export type ViewName = "start" | "label" | "review" | "papers" | "publish" | "explore";

function current(): { view: string; parameters: URLSearchParams } {
  const [view = "", query] = location.hash.slice(1).split("?");
  return { view: view || "start", parameters: new URLSearchParams(query) };
}

adoptToken();
export const route = signal(current());

addEventListener("hashchange", () => {
  if (adoptToken()) location.reload();
  route.value = current();
});

export function linkTo(view: ViewName, parameters?: Record<string, string>): string {
  return parameters ? `#${view}?${new URLSearchParams(parameters)}` : `#${view}`;
}

export function goTo(view: ViewName, parameters?: Record<string, string>): void {
  location.hash = linkTo(view, parameters);
}
