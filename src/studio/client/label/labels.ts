import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { recordOfMarks } from "../../../workspace/records.ts";
import type { PageExample, PageReading, ValueMark } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { announce, notifyOfError } from "../shell/notices.tsx";
import { goTo } from "../shell/route.ts";

/** What each changed page was before, the latest last. */
export const history = signal<readonly { page: string; labels?: PageExample }[]>([]);

/** For when the labels go to the archive, after which an undo would bring one of them back. */
export function forgetHistory(): void {
  history.value = [];
}

export interface PageLabels {
  readonly reading?: PageReading;
  /** With no marks, the page is unlabelled again. */
  save(marks: readonly ValueMark[], complete?: boolean): void;
  undo(): void;
}

/** A page's labels. A change shows at once, and what the server says counts again when it has heard of them all. */
export function useLabels(page: string, rulesRevision: number, visible: readonly string[]): PageLabels {
  const [reading, setReading] = useState<PageReading>();
  const [settled, setSettled] = useState(0);
  const changes = useRef({ sent: 0, done: 0, last: Promise.resolve() }).current;

  useEffect(() => {
    let wanted = changes.sent === changes.done;
    const { sent } = changes;
    call("reading", { page }).then(
      (answer) =>
        wanted &&
        sent === changes.sent &&
        setReading((old) => ({ ...answer, labels: answer.labels && inOldPlaces(answer.labels, old?.labels) })),
      (error) => wanted && notifyOfError(error),
    );
    return () => {
      wanted = false;
    };
  }, [page, rulesRevision, settled]);

  function send(target: string, labels: PageExample | undefined): void {
    changes.sent++;
    changes.last = changes.last.then(async () => {
      await call("label", { page: target, labels, visible }).catch((error) =>
        notifyOfError({ message: `Not saved. ${error.message}` }),
      );
      setSettled(++changes.done);
    });
  }

  return {
    reading,
    save(marks, complete = reading!.complete): void {
      const { labels, guessed, complete: was } = reading!;
      history.value = [
        ...history.value,
        { page, labels: labels && { record: recordOfMarks(labels), complete: was, guessed } },
      ];
      setReading({ ...reading!, labels: marks.length > 0 ? marks : undefined, complete, guessed: [] });
      send(page, { record: recordOfMarks(marks), complete });
    },
    undo(): void {
      const last = history.value.at(-1);
      if (!last) return;
      history.value = history.value.slice(0, -1);
      send(last.page, last.labels);
      announce("Undone.");
      if (last.page !== page) goTo("label", { page: last.page });
    },
  };
}

/** An example holds only texts, and the learner may prefer another place that has the same. A label stays where it was put. */
function inOldPlaces(labels: readonly ValueMark[], old: readonly ValueMark[] = []): ValueMark[] {
  const oldByKey = Map.groupBy(old, ({ key }) => key);
  return labels.map((label) => {
    const before = oldByKey.get(label.key)?.shift();
    const range = before?.text === label.text ? before?.range : undefined;
    return { ...label, range: range ?? label.range, parts: inOldPlaces(label.parts, before?.parts) };
  });
}
