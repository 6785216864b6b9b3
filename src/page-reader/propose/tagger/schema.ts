import * as z from "zod/mini";
import { Crf } from "../../../learning/crf/index.ts";
import { type ElementTagger, TAGGER_MODEL_VERSION, type TaggerModel } from "./model.ts";

const crfSchema = z.strictObject({
  version: z.number(),
  labels: z.array(z.string()),
  features: z.string(),
  rowSizes: z.string(),
  weightLabels: z.string(),
  weights: z.string(),
});

const digests = z.string().check(z.regex(/^[\da-f ]*$/));
const proportion = z.tuple([z.number(), z.number()]);

const partsSchema: z.ZodMiniType<ElementTagger[]> = z.array(
  z.strictObject({
    key: z.string(),
    trust: z.optional(z.number().check(z.gte(0), z.lte(1))),
    signs: z.optional(z.strictObject({ missing: proportion, unsure: proportion })),
    tagger: z.optional(z.strictObject({ unit: z.enum(["words", "lines"]), crf: crfSchema })),
    parts: z.optional(z.lazy(() => partsSchema)),
  }),
);

export const taggerModelSchema: z.ZodMiniType<TaggerModel> = z.strictObject({
  version: z.literal(TAGGER_MODEL_VERSION),
  parts: partsSchema,
  lexicon: z.strictObject({ salt: z.optional(z.number()), ordinary: digests, known: digests }),
});

export const taggerModelV1Schema: z.ZodMiniType<Omit<TaggerModel, "version">> = z.strictObject({
  version: z.literal(1),
  parts: partsSchema,
  lexicon: z.strictObject({ ordinary: z.string(), known: z.string() }),
});

/** Throws if a tagger's weights are damaged. */
export function checkTaggers(parts: readonly ElementTagger[] = [], file?: string): void {
  for (const { tagger, parts: inner } of parts) {
    if (tagger) Crf.fromJSON(tagger.crf, file);
    checkTaggers(inner, file);
  }
}
