import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { depthOf } from "../../depth.ts";
import { OntomarkError, positionIn } from "../../errors.ts";
import { readTextFile } from "../../files.ts";
import type { Element } from "../../ontology/element.ts";
import { inHttps } from "../../rdf/vocabulary.ts";
import { conventionsSchema } from "../../values/conventions-schema.ts";
import { baselineSchema } from "../drift/baseline-schema.ts";
import { checkTaggers, taggerModelSchema, taggerModelV1Schema } from "../propose/tagger/schema.ts";
import { parseDataPath } from "../rules/language/data-path.ts";
import { Language } from "../rules/language/language.ts";
import type { WildcardDefinitions } from "../rules/language/wildcards.ts";
import { type DataRules, type ElementRules, RULES_VERSION, type Rules, type ValueRules } from "../rules/rules.ts";
import { baselineV1Schema, migrated } from "./migration.ts";

const DEEPEST = 200;

const optionalList = <T extends z.ZodMiniType>(item: T): z.ZodMiniOptional<z.ZodMiniArray<T>> =>
  z.optional(z.array(item));
const flag = z.optional(z.boolean());
const pair = z.tuple([z.number(), z.number()]);
const scoredRules = z.array(
  z.strictObject({ rule: z.string(), score: z.number(), role: z.optional(z.enum(["reserve", "witness"])) }),
);

const valueSchema = z.optional(
  z.strictObject({
    start: scoredRules,
    end: scoredRules,
    profile: z.strictObject({
      kind: z.optional(z.string()),
      length: pair,
      digits: pair,
      quoted: flag,
      unstopped: flag,
      placeholders: flag,
      cuts: z.optional(z.array(z.enum(["start", "end"]))),
    }),
    shared: flag,
  }),
);

const listSchema = z.strictObject({
  iterations: optionalList(z.strictObject({ region: z.string(), item: z.string(), run: flag, adds: flag })),
  unless: optionalList(z.string()),
  holder: valueSchema,
  separators: optionalList(z.string()),
  itemsStartWith: z.optional(z.string()),
  usualParts: optionalList(z.string()),
  most: z.optional(z.number()),
  compact: flag,
  doubled: flag,
});

const partsSchema: z.ZodMiniType<ElementRules[]> = z.array(
  z.strictObject({
    key: z.string(),
    list: z.optional(listSchema),
    value: valueSchema,
    outside: valueSchema,
    parts: z.optional(z.lazy(() => partsSchema)),
    orphans: z.optional(z.lazy(() => partsSchema)),
  }),
);

const dataSchema: z.ZodMiniType<DataRules[]> = z.array(
  z.strictObject({
    key: z.string(),
    items: z.optional(z.string()),
    paths: z.optional(scoredRules),
    decimals: z.optional(z.int().check(z.minimum(0), z.maximum(20))),
    parts: z.optional(z.lazy(() => dataSchema)),
    reserve: flag,
    missing: z.optional(pair),
  }),
);

const term = z.string().check(z.overwrite(inHttps));

const elementSchema: z.ZodMiniType<Element> = z.strictObject({
  name: z.string(),
  key: z.string(),
  property: z.optional(term),
  class: z.optional(term),
  datatype: z.optional(term),
  broaderProperties: optionalList(term),
  broaderClasses: optionalList(term),
  minimum: z.optional(z.number()),
  maximum: z.optional(z.number()),
  list: flag,
  compound: flag,
  children: z.array(z.lazy(() => elementSchema)),
});

const statisticsSchema = z.strictObject({
  pages: z.number(),
  elements: z.record(
    z.string(),
    z.strictObject({
      presence: z.number(),
      label: z.optional(z.string()),
      bare: flag,
      holders: optionalList(z.string()),
    }),
  ),
  markers: z.array(z.string()),
  salt: z.number(),
  shown: z.string(),
  memory: z.optional(baselineSchema),
});

const templateSchema = z.strictObject({
  hidden: z.array(z.string()),
  partlyHidden: z.array(z.string()),
  keepsSpans: flag,
  ending: z.strictObject({ closed: z.boolean(), open: z.number(), last: z.optional(z.string()) }),
  frame: z.optional(z.string()),
});

const wildcardsSchema = z.record(z.string(), z.union([z.array(z.string()), z.strictObject({ pattern: z.string() })]));

const rulesSchema = z.strictObject({
  version: z.literal(RULES_VERSION),
  parts: partsSchema,
  data: z.optional(dataSchema),
  overlaps: z.array(z.tuple([z.string(), z.string()])),
  habits: z.optional(statisticsSchema),
  template: z.optional(templateSchema),
  conventions: conventionsSchema,
  wildcards: wildcardsSchema,
  element: elementSchema,
  prose: z.optional(taggerModelSchema),
});

const rulesV1Schema = z.extend(rulesSchema, {
  version: z.literal(1),
  habits: z.optional(z.extend(z.omit(statisticsSchema, { salt: true }), { memory: z.optional(baselineV1Schema) })),
  prose: z.optional(taggerModelV1Schema),
});

export function readRules(file: string): Rules {
  return parseRules(readTextFile(file), file);
}

/** Checks all of it, each rule's notation too, so that no fault waits for the page that would meet it. */
export function parseRules(text: string, file?: string): Rules {
  const data = parseJson(text, file) as { version?: unknown } | null;
  if (typeof data?.version === "number" && data.version > RULES_VERSION) {
    throw new OntomarkError(
      "newer-rules",
      `These rules are of version ${data.version}, and this release reads up to ${RULES_VERSION}. Upgrade Ontomark.`,
      { file },
    );
  }
  const rules: Rules =
    data?.version === 1
      ? migrated(validated(rulesV1Schema, data, "a rules file", file))
      : validated(rulesSchema, data, "a rules file", file);
  const language = located(() => new Language(rules.wildcards), "wildcards", file);
  checkParts(language, rules.parts, rules.element, "", file);
  checkData(rules.data ?? [], rules.element, "", false, file);
  checkTaggers(rules.prose?.parts, file);
  const landmarks = [
    ...(rules.habits?.markers ?? []),
    ...Object.values(rules.habits?.elements ?? {}).flatMap(({ holders = [] }) => holders),
  ];
  located(() => landmarks.map((landmark) => language.landmark(landmark)), "habits", file);
  return rules;
}

export function readWildcards(file: string): WildcardDefinitions {
  const wildcards = validated(wildcardsSchema, parseJson(readTextFile(file), file), "a file of wildcards", file);
  located(() => new Language(wildcards), "wildcards", file);
  return wildcards;
}

/** JSON with one rule to a line, so that it reads and diffs well. */
export function serialiseRules(rules: Rules): string {
  const write = (value: unknown, indent: string): string => {
    const entries =
      typeof value === "object" && value !== null ? Object.entries(value).filter(([, part]) => part !== undefined) : [];
    const compact = JSON.stringify(value);
    if (entries.every(([, part]) => typeof part !== "object") || compact.length < 80) return compact;
    const isList = Array.isArray(value);
    const lines = entries.map(
      ([key, part]) => `${indent}  ${isList ? "" : `${JSON.stringify(key)}: `}${write(part, `${indent}  `)}`,
    );
    return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
  };
  return `${write(rules, "")}\n`;
}

function parseJson(text: string, file: string | undefined): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const { message } = cause as Error;
    const offset = /position (\d+)/.exec(message)?.[1] ?? (message.includes("end of JSON") ? text.length : undefined);
    const position = offset === undefined ? { file } : positionIn(text, Number(offset), file);
    throw new OntomarkError("bad-rules", `This is not valid JSON: ${message.replace(/\s+/g, " ")}.`, position, {
      cause,
    });
  }
}

function validated<T>(schema: z.ZodMiniType<T>, data: unknown, what: string, file: string | undefined): T {
  if (depthOf(data, (part) => (typeof part === "object" && part ? Object.values(part) : [])) > DEEPEST) {
    throw new OntomarkError("bad-rules", `This is not ${what}: it nests over ${DEEPEST} levels deep.`, { file });
  }
  const result = z.safeParse(schema, data, { error: en().localeError });
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new OntomarkError("bad-rules", `This is not ${what}. At ${path.join(".") || "the top"}: ${message}.`, { file });
}

function located<T>(check: () => T, place: string, file: string | undefined): T {
  try {
    return check();
  } catch (cause) {
    if (!(cause instanceof OntomarkError)) throw cause;
    throw new OntomarkError("bad-rules", `In ${place}: ${cause.message}`, { file }, { cause });
  }
}

function partOf(parent: Element, key: string, prefix: string, file: string | undefined): Element {
  const element = parent.children.find((child) => child.key === key);
  if (element) return element;
  throw new OntomarkError("bad-rules", `There are rules for ${prefix}${key}, which the element tree lacks.`, { file });
}

function checkData(
  data: readonly DataRules[],
  parent: Element,
  prefix: string,
  inRecord: boolean,
  file: string | undefined,
): void {
  for (const { key, items, paths = [], parts = [] } of data) {
    const element = partOf(parent, key, prefix, file);
    const check = (path: string, mayBeRelative: boolean): void => {
      if (parseDataPath(path).block !== undefined || mayBeRelative) return;
      throw new OntomarkError("bad-rule", `"${path}" must start with a block, such as Data(ld+json).`);
    };
    const hasRecord = inRecord || items !== undefined;
    located(
      () => [items === undefined || check(items, inRecord), paths.map(({ rule }) => check(rule, hasRecord))],
      `the data paths for ${prefix}${key}`,
      file,
    );
    checkData(parts, element, `${prefix}${key}.`, hasRecord, file);
  }
}

function checkParts(
  language: Language,
  parts: readonly ElementRules[],
  parent: Element,
  prefix: string,
  file: string | undefined,
): void {
  for (const { key, list, value, outside, parts: inner = [], orphans = [] } of parts) {
    const element = partOf(parent, key, prefix, file);
    const values = [value, outside, list?.holder].filter((one): one is ValueRules => one !== undefined);
    const rules = [
      ...values.flatMap(({ start, end }) => [...start, ...end].map(({ rule }) => rule)),
      ...(list?.iterations ?? []).flatMap(({ region, item }) => [region, item]),
    ];
    const landmarks = [
      ...(list?.separators ?? []),
      ...(list?.unless ?? []),
      list?.itemsStartWith ?? [],
      ...values.map(({ profile }) => profile.kind ?? []),
    ].flat();
    located(
      () => [rules.map((rule) => language.rule(rule)), landmarks.map((landmark) => language.landmark(landmark))],
      `the rules for ${prefix}${key}`,
      file,
    );
    checkParts(language, [...inner, ...orphans], element, `${prefix}${key}.`, file);
  }
}
