import * as z from "zod/mini";
import { once } from "../../text/patterns.ts";
import { baselineSchemaWith } from "../drift/baseline-schema.ts";
import { fingerprintRecord } from "../drift/known-pages.ts";
import { buildValueModel } from "../drift/value-model.ts";
import { digestLexicon } from "../propose/tagger/lexicon.ts";
import { TAGGER_MODEL_VERSION, type TaggerModel } from "../propose/tagger/model.ts";
import { digestsOf, saltOf } from "../rules/digests.ts";
import type { DriftBaseline } from "../rules/drift-baseline.ts";
import { Language } from "../rules/language/language.ts";
import { type ElementRules, RULES_VERSION, type Rules, type SiteStatistics } from "../rules/rules.ts";

const valueModelV1Schema = z.strictObject({
  samples: z.array(z.string().check(z.minLength(1))).check(z.minLength(1)),
  variety: z.number(),
  position: z.number(),
  cues: z.record(z.string(), z.number()),
});
type ValueModelV1 = z.infer<typeof valueModelV1Schema>;

export const baselineV1Schema: z.ZodMiniType<DriftBaseline<ValueModelV1>> = baselineSchemaWith(valueModelV1Schema);

/** Version 1 has texts wherever version 2 has digests. */
interface RulesV1 extends Omit<Rules, "version" | "habits" | "prose"> {
  readonly habits?: Omit<SiteStatistics, "salt" | "memory"> & { readonly memory?: DriftBaseline<ValueModelV1> };
  readonly prose?: Omit<TaggerModel, "version">;
}

export function migrated(first: RulesV1): Rules {
  const { prose } = first;
  return {
    ...first,
    version: RULES_VERSION,
    habits: statisticsOf(first),
    prose: prose && { ...prose, version: TAGGER_MODEL_VERSION, lexicon: digestLexicon(prose.lexicon) },
  };
}

function statisticsOf({ habits, parts, wildcards }: RulesV1): SiteStatistics | undefined {
  if (!habits) return undefined;
  const { memory: first, ...rest } = habits;
  const salt = saltOf([{ source: JSON.stringify(habits) }]);
  // Extraction does not use the drift baseline, so it is migrated lazily.
  const memory = once((): DriftBaseline | undefined => {
    if (!first) return undefined;
    const language = new Language(wildcards);
    const elements = Object.entries(first.elements).map(([path, { portrait, ...element }]) => [
      path,
      { portrait: portrait && buildValueModel(salt, portrait, language.wildcards, kindAt(parts, path)), ...element },
    ]);
    return {
      elements: Object.fromEntries(elements),
      pages: first.pages.map(({ words, record }) => fingerprintRecord(salt, words.match(/\S+/g) ?? [], record)),
    };
  });
  return {
    ...rest,
    salt,
    shown: digestsOf(salt, habits.shown.match(/\S+/g) ?? []),
    get memory(): DriftBaseline | undefined {
      return memory();
    },
  };
}

function kindAt(parts: readonly ElementRules[], path: string): string | undefined {
  const [key, ...keys] = path.split(".");
  const part = parts.find((one) => one.key === key);
  return keys.length > 0 ? kindAt(part?.parts ?? [], keys.join(".")) : (part?.value ?? part?.outside)?.profile.kind;
}
