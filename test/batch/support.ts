import { readInputs } from "../../src/index.ts";

export async function read(inputs, options = {}) {
  const sources = [];
  for await (const source of readInputs(inputs, { delay: 0, backoff: 0, ...options })) sources.push(source);
  return sources;
}

/** Each document's name without `prefix`, and after it the code of its failure. */
export const outcomes = (sources, prefix) =>
  sources.map((source) =>
    (source.error ? `${source.source.name} ${source.error.code}` : source.name).replace(prefix, ""),
  );
