import { bytesSource, exampleSet, learn, parseRules, serialiseRules, toRecord, Wrapper } from "../../src/index.ts";

export const sourceOf = (page) =>
  typeof page === "string"
    ? bytesSource(page, "page.html")
    : { ...bytesSource(page.html, page.name ?? "page.html"), url: page.url };

/** Learns from `{ html, record }` pages. The rules pass through their file format, as they do for users. `old` ones lack the template, as those of 0.2.0 do. */
export function wrapperFor(examples, { unlabelled = [], ontology, old = false, ...options } = {}) {
  const set = exampleSet(
    examples.map((page) => ({ source: sourceOf(page), record: page.record, complete: page.complete })),
    { ontology },
  );
  const { rules } = learn(set, { ...options, unlabelled: unlabelled.map(sourceOf) });
  const wrapper = new Wrapper(parseRules(serialiseRules(old ? { ...rules, template: undefined } : rules)));
  return {
    rules,
    annotate: (page) => wrapper.extract(sourceOf(page)),
    read: (page) => toRecord(wrapper.extract(sourceOf(page)).root),
  };
}

/** Learns from one page, and reads another. */
export const learnAndRead = (html, record, other, options) => wrapperFor([{ html, record }], options).read(other);
