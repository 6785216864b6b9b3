import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Range as Stretch } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { useLoaded } from "../parts/loading.ts";
import { Problem } from "../parts/messages.tsx";
import { documentName } from "../wording.ts";
import { type HighlightedRange, Highlighter } from "./highlighter.ts";
import { Positions } from "./positions.ts";

interface PageFrameProps {
  readonly page: string;
  readonly plain: boolean;
  readonly highlights: readonly HighlightedRange[];
  /** It is marked, and brought into sight. */
  readonly chosen?: Stretch;
  onReady?(positions: Positions): void;
  onSelect?(stretch: Stretch | undefined): void;
}

/** A user's page, in a frame that runs no scripts. All that happens in it is done from outside. */
export function PageFrame({ page, plain, highlights, chosen, onReady, onSelect }: PageFrameProps): VNode {
  const { value: html, error } = useLoaded(() => call("preview", { page, plain }), [page, plain]);
  const [positions, setPositions] = useState<Positions>();
  const highlighter = useMemo(() => positions && new Highlighter(positions), [positions]);

  useEffect(() => {
    const view = positions?.document.defaultView;
    if (!view) return undefined;
    const paint = (): void => highlighter!.paint(highlights);
    paint();
    view.addEventListener("resize", paint);
    return () => view.removeEventListener("resize", paint);
  }, [highlighter, highlights]);

  // A page opens at its first value or, until it has one, at its heading. It stays put once the user has scrolled.
  const hasHighlights = highlights.length > 0;
  const openedAt = useRef(0);
  useEffect(() => {
    const view = positions?.document.defaultView;
    if (!view || chosen || (view.scrollY !== openedAt.current && view.scrollY !== 0)) return;
    if (hasHighlights) highlighter!.reveal(highlights[0]!.range);
    else highlighter!.revealHeading();
    openedAt.current = view.scrollY;
  }, [highlighter, hasHighlights]);

  useEffect(() => {
    highlighter?.single("chosen", chosen);
    if (chosen) highlighter?.reveal(chosen);
  }, [highlighter, chosen?.from, chosen?.to]);

  useEffect(() => (positions && onSelect ? listen(positions, highlighter!, onSelect) : undefined), [highlighter]);

  function onLoad({ currentTarget }: { currentTarget: HTMLIFrameElement }): void {
    const loaded = new Positions(currentTarget.contentDocument!);
    setPositions(loaded);
    onReady?.(loaded);
  }

  if (error) return <Problem>{error.message}</Problem>;
  if (html === undefined) return <div class="page-frame" />;
  return (
    <iframe
      class="page-frame"
      title={`The page ${documentName(page)}`}
      sandbox="allow-same-origin"
      srcdoc={html}
      onLoad={onLoad}
    />
  );
}

/** How long a first click waits for a second, which selects a word. */
const DOUBLE_CLICK_MILLISECONDS = 180;

function listen(
  positions: Positions,
  highlighter: Highlighter,
  onSelect: (stretch: Stretch | undefined) => void,
): () => void {
  const { document } = positions;
  const listening = new AbortController();
  const on = <Name extends keyof DocumentEventMap>(
    name: Name,
    listener: (event: DocumentEventMap[Name]) => void,
  ): void => document.addEventListener(name, listener, { signal: listening.signal });
  let timer: number | undefined;

  function selected(): Stretch | undefined {
    const selection = document.getSelection();
    const stretch = selection?.isCollapsed === false ? positions.ofSelection(selection.getRangeAt(0)) : undefined;
    if (stretch) selection!.removeAllRanges();
    return stretch;
  }

  on("mouseup", ({ target, button }) => {
    clearTimeout(timer);
    if (button !== 0) return;
    const stretch = selected();
    if (stretch) onSelect(stretch);
    else timer = window.setTimeout(() => onSelect(positions.pointedAt(target as Element)), DOUBLE_CLICK_MILLISECONDS);
  });
  on("mousedown", () => clearTimeout(timer));
  on("mouseover", ({ target, buttons }) =>
    highlighter.single("hover", buttons ? undefined : positions.pointedAt(target as Element)),
  );
  on("mouseout", () => highlighter.single("hover", undefined));
  on("keydown", (event) => {
    // With caret browsing, the keys select too.
    if (event.key === "Enter") onSelect(selected());
    else window.dispatchEvent(new KeyboardEvent("keydown", event));
  });
  return () => listening.abort();
}
