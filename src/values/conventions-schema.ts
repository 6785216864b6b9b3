import * as z from "zod/mini";
import { DATE_ORDERS } from "../text/dates.ts";
import { DECIMAL_MARKS } from "../text/numbers.ts";
import { type Conventions, VALUE_TYPES } from "./conventions.ts";

const hour = z.int().check(z.minimum(0), z.maximum(12));

export const conventionsSchema: z.ZodMiniType<Conventions> = z.record(
  z.string(),
  z.strictObject({
    type: z.optional(z.enum(VALUE_TYPES)),
    dateOrder: z.optional(z.enum(DATE_ORDERS)),
    clock: z.optional(z.strictObject({ afternoonUntil: z.optional(hour), morningFrom: hour })),
    decimalMark: z.optional(z.enum(DECIMAL_MARKS)),
  }),
);
