import { evenSample, mean, memoised } from "../../../collections.ts";
import { foldCase } from "../../../text/words.ts";
import { labelForm } from "../../context/labels.ts";
import type { Scope } from "../../propose/rules/values.ts";

const MOST_SCOPES = 40;
/** The characters of markup that are searched for each class name. */
const MOST_MARKUP = 1_500_000;
const LONGEST_LABEL = 80;

/** Tells template from data: what stands in nearly all scopes of an element makes a good landmark. */
export class TemplateFrequencies {
  readonly size: number;
  private readonly runs = new Map<string, number>();
  private readonly sources: string[];
  private readonly texts: string[] = [];

  constructor(scopes: readonly Scope[]) {
    const sample = evenSample(distinct(scopes), MOST_SCOPES);
    this.size = sample.length;
    const sources = sample.map(({ page, cursor }) => page.source.slice(cursor.from, cursor.to));
    this.sources = evenSample(
      sources,
      Math.max(4, Math.floor(MOST_MARKUP / mean(sources.map(({ length }) => length)))),
    );
    for (const { page, cursor } of sample) {
      const runs: string[] = [];
      for (let token = page.tokenAt(cursor.from); page.start(token) < cursor.to; token++) {
        if (page.isText(token)) runs.push(page.text(token));
      }
      this.texts.push(foldCase(runs.join("\n")));
      for (const run of new Set(runs.filter(({ length }) => length <= LONGEST_LABEL).map(labelForm))) {
        this.runs.set(run, (this.runs.get(run) ?? 0) + 1);
      }
    }
  }

  /** The share of scopes in which this is a whole run of text. */
  shareOfRun(text: string): number {
    return this.shareOf(this.runs.get(labelForm(text)) ?? 0);
  }

  /** The share of scopes whose text holds these words. */
  readonly shareOfWords: (words: string) => number = memoised((words) =>
    this.shareOf(this.texts.filter((text) => text.includes(foldCase(words))).length),
  );

  /** The share of scopes whose markup holds this class name or attribute value. */
  readonly shareOfMarkup: (value: string) => number = memoised((value) => {
    const count = this.sources.filter((source) => source.includes(value)).length;
    return this.sources.length < this.size ? count / this.sources.length : this.shareOf(count);
  });

  /** Whether some scope has a tag of this name. */
  readonly hasTag: (name: string) => boolean = memoised((name) => {
    const opening = new RegExp(`<${name}[\\s>]`, "i");
    return this.sources.some((source) => opening.test(source));
  });

  /** The text in question comes from one of the scopes, so only the others count. */
  private shareOf(count: number): number {
    return this.size > 1 ? Math.max(0, count - 1) / (this.size - 1) : 0.5;
  }
}

function distinct(scopes: readonly Scope[]): Scope[] {
  const groups = new Map<Scope["page"], Map<number, Scope>>();
  for (const scope of scopes) {
    if (!groups.has(scope.page)) groups.set(scope.page, new Map());
    groups.get(scope.page)!.set(scope.cursor.from, scope);
  }
  return [...groups.values()].flatMap((group) => [...group.values()]);
}
