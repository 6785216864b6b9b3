import * as z from "zod/mini";
import type { RecordValue } from "../../annotation/record.ts";
import { type Memory, SIGNS } from "./memory.ts";

const text = z.string().check(z.minLength(1));
const recordValue: z.ZodMiniType<RecordValue> = z.lazy(() =>
  z.union([z.string(), z.array(recordValue), z.record(z.string(), recordValue)]),
);

const portraitSchema = z.strictObject({
  samples: z.array(text).check(z.minLength(1)),
  variety: z.number(),
  position: z.number(),
  cues: z.record(z.string(), z.number()),
});

export const memorySchema: z.ZodMiniType<Memory> = z.strictObject({
  elements: z.record(
    z.string(),
    z.strictObject({
      portrait: z.optional(portraitSchema),
      items: z.optional(z.number()),
      signs: z.partialRecord(z.enum(SIGNS), z.tuple([z.number(), z.number()])),
    }),
  ),
  pages: z.array(z.strictObject({ words: z.string(), record: z.record(z.string(), recordValue) })),
});
