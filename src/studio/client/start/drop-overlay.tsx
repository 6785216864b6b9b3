import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { goTo } from "../shell/route.ts";
import { addFiles } from "./adding.ts";
import { droppedFiles } from "./files.ts";

/** Takes files that are dropped anywhere in the window, which the browser would otherwise open. */
export function DropOverlay(): VNode {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (name: "dragenter" | "dragover" | "dragleave" | "drop", act: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event);
      };
      addEventListener(name, listener, { signal: listening.signal });
    };
    on("dragenter", () => setOver(true));
    on("dragover", () => setOver(true));
    on("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    on("drop", ({ dataTransfer }) => {
      setOver(false);
      addFiles(droppedFiles(dataTransfer!));
      goTo("start");
    });
    // No pointer moves during a drag, and a browser may not tell that one was given up.
    addEventListener("pointermove", () => setOver(false), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div class="drop cover" hidden={!isOver}>
      <Icon name="upload" />
      <h2>Drop to add these to the workspace</h2>
    </div>
  );
}
