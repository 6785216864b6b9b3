import type { VNode } from "preact";
import type { Range } from "../../../workspace/views.ts";
import { Chooser, type Option } from "../parts/chooser.tsx";
import { clipped } from "../wording.ts";
import { type Positions, printedText } from "./positions.ts";

interface FindBoxProps {
  readonly positions?: Positions;
  onSelect(range: Range): void;
  /** Shows what the page's styles hide. */
  onReveal(): void;
}

const MOST_RUNS = 30;
const CONTEXT = 24;

/** Selects by keyboard: a whole run of text that holds the typed words, or just those words. */
export function FindBox({ positions, onSelect, onReveal }: FindBoxProps): VNode {
  function optionsIn(run: Element, typed: string): Option[] {
    const text = printedText(run);
    const at = text.toLowerCase().indexOf(typed.toLowerCase());
    const whole = positions!.ofElement(run);
    const end = at + typed.length;
    const option = (id: string, range: Range, content: VNode): Option => ({
      id: `${whole.from} ${id}`,
      content,
      choose: () => onSelect(range),
    });
    const all = option(
      "all",
      whole,
      <span class="clip">
        <mark>{clipped(text, 90)}</mark>
      </span>,
    );
    if (text.length === typed.length) return [all];
    const words = (
      <span class="clip">
        <span class="unseen">Only “{typed}”, in: </span>
        {at > CONTEXT && "…"}
        {text.slice(Math.max(0, at - CONTEXT), at)}
        <mark>{text.slice(at, end)}</mark>
        {clipped(text.slice(end), CONTEXT)}
      </span>
    );
    return [all, option("words", { from: whole.from + at, to: whole.from + end }, words)];
  }

  function optionsFor(typed: string): Option[] {
    const runs = typed && positions ? positions.runsWith(typed) : [];
    const shown = runs.filter((run) => run.checkVisibility());
    const options = shown.slice(0, MOST_RUNS).flatMap((run) => optionsIn(run, typed));
    const reveal = {
      id: "hidden",
      content: <span class="hint">It is in hidden text too. Show the plain view</span>,
      choose: onReveal,
    };
    return shown.length < runs.length ? [...options, reveal] : options;
  }

  return (
    <div class="find" id="find">
      <Chooser label="Find text to label" placeholder="Find text to label  ( / )" options={optionsFor} />
    </div>
  );
}

export function focusFindBox(): void {
  document.querySelector<HTMLElement>("#find input")?.focus();
}
