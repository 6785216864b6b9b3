import * as z from "zod/mini";
import type { RecordValue } from "../../annotation/record.ts";
import { ANOMALIES, type DriftBaseline } from "../rules/drift-baseline.ts";

const weights = z.record(z.string(), z.number().check(z.gte(0)));
const recordValue: z.ZodMiniType<RecordValue> = z.lazy(() =>
  z.union([z.string(), z.array(recordValue), z.record(z.string(), recordValue)]),
);

const valueModelSchema = z.strictObject({
  variety: z.number(),
  position: z.number(),
  cues: weights,
  kinds: z.array(z.string()),
  shapes: weights,
  words: weights,
  consistency: z.tuple([z.number(), z.number()]),
  values: z.string(),
  labelWords: z.string(),
});

export const baselineSchema: z.ZodMiniType<DriftBaseline> = baselineSchemaWith(valueModelSchema);

export function baselineSchemaWith<P>(valueModel: z.ZodMiniType<P>): z.ZodMiniType<DriftBaseline<P>> {
  return z.strictObject({
    elements: z.record(
      z.string(),
      z.strictObject({
        portrait: z.optional(valueModel),
        items: z.optional(z.number()),
        signs: z.partialRecord(z.enum(ANOMALIES), z.tuple([z.number(), z.number()])),
      }),
    ),
    pages: z.array(z.strictObject({ words: z.string(), record: z.record(z.string(), recordValue) })),
  });
}
