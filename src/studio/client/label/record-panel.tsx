import type { VNode } from "preact";
import { pathsIn, valuesIn } from "../../../workspace/records.ts";
import type { Overview, PageReading, Range, ValueMark } from "../../../workspace/views.ts";
import { Icon } from "../parts/icon.tsx";
import { Problem } from "../parts/messages.tsx";
import { Checkbox } from "../parts/switch.tsx";
import { counted, pathName } from "../wording.ts";
import type { PageLabels } from "./labels.ts";
import { extent, without } from "./placement.ts";
import { ValueList } from "./value-list.tsx";

interface RecordPanelProps {
  readonly overview: Overview;
  readonly reading: PageReading;
  /** The paths that other pages have values for. */
  readonly known: readonly string[];
  readonly save: PageLabels["save"];
  onShow(range: Range | undefined): void;
}

/** What is labelled on a page or, until something is, what the rules find there. */
export function RecordPanel({ overview, reading, known, save, onShow }: RecordPanelProps): VNode {
  const { labels, found, guessed, complete, problems, omitted } = reading;
  const marks = labels ?? found;
  const paths = pathsIn(overview.subject!.many ? marks.flatMap(({ parts }) => parts) : marks);
  const absent = known.filter((path) => !paths.has(path));
  // To take what the rules find must cost no label that they miss.
  const areFound = labels && [...valuesIn(labels)].every(([, { rule }]) => rule !== undefined);
  const further = areFound ? countOf(found) - countOf(labels) : 0;
  return (
    <section class="record" aria-label="Values on this page">
      <header>
        <h2>This page</h2>
        {labels ? (
          <span class="badge good">Labelled</span>
        ) : (
          marks.length > 0 && <span class="badge">Found by the rules</span>
        )}
      </header>
      <div class="scroll stack">
        {overview.problem && <Problem>{overview.problem}</Problem>}
        {!labels && problems.map((problem) => <Problem key={problem}>{problem}</Problem>)}
        {marks.length === 0 && <FirstSteps isList={overview.subject!.many} />}
        {guessed.length > 0 && (
          <p class="note">
            You labelled this page before {guessed.map(pathName).join(", ")}, so the rules looked for that. Check it.
          </p>
        )}
        {further > 0 && !complete && hasList(marks) && (
          <p class="note">
            The rules find {counted(further, "more value")} here, underlined in the page.{" "}
            <button type="button" class="link" onClick={() => save(found)}>
              Take them all
            </button>
          </p>
        )}
        <ValueList
          marks={marks}
          guessed={!labels}
          onShow={(mark) => onShow(extent(mark))}
          onRemove={(mark) => save(without(marks, mark))}
        />
        {omitted > 0 && (
          <p class="hint">
            The rules find {counted(omitted, "more item")} after the first {found.length}. Review shows them all.
          </p>
        )}
        {absent.length > 0 && marks.length > 0 && (
          <p class="hint">Not on this page: {absent.map(pathName).join(", ")}</p>
        )}
        {labels && hasList(labels) && (
          <Checkbox
            label="Every list is labelled to its end"
            checked={complete}
            onChange={(ends) => save(labels, ends)}
          />
        )}
      </div>
      {marks.length > 0 && (
        <footer>
          {(!labels || guessed.length > 0) && (
            <button type="button" class="primary" onClick={() => save(marks)}>
              <Icon name="check" /> These are right
            </button>
          )}
          {labels && (
            <button type="button" class="quiet" onClick={() => save([])}>
              Remove these labels
            </button>
          )}
        </footer>
      )}
    </section>
  );
}

function FirstSteps({ isList }: { isList: boolean }): VNode {
  return (
    <ol class="steps">
      <li>Click a value in the page, or drag over its text.</li>
      <li>Say which field it is.</li>
      <li>
        {isList
          ? "Label the first two items of the list. The rules find the rest."
          : "See the other pages' values appear below."}
      </li>
    </ol>
  );
}

function countOf(marks: readonly ValueMark[]): number {
  return [...valuesIn(marks)].length;
}

function hasList(marks: readonly ValueMark[]): boolean {
  return marks.some(({ list, parts }) => list || hasList(parts));
}
