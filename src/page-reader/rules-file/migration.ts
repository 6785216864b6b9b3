import * as z from "zod/mini";
import { once } from "../../text/patterns.ts";
import type { Memory } from "../drift/memory.ts";
import { memorySchemaWith } from "../drift/memory-schema.ts";
import { portraitFrom } from "../drift/portrait.ts";
import { rememberedPage } from "../drift/records.ts";
import { withoutWords } from "../propose/tagger/lexicon.ts";
import { PROSE_VERSION, type ProseModel } from "../propose/tagger/model.ts";
import { digestsOf, saltOf } from "../rules/digests.ts";
import { Language } from "../rules/language/language.ts";
import { type ElementRules, RULES_VERSION, type Rules, type SiteStatistics } from "../rules/rules.ts";

const firstPortraitSchema = z.strictObject({
  samples: z.array(z.string().check(z.minLength(1))).check(z.minLength(1)),
  variety: z.number(),
  position: z.number(),
  cues: z.record(z.string(), z.number()),
});
type FirstPortrait = z.infer<typeof firstPortraitSchema>;

export const firstMemorySchema: z.ZodMiniType<Memory<FirstPortrait>> = memorySchemaWith(firstPortraitSchema);

/** Version 1 has texts wherever version 2 has digests. */
export interface FirstRules extends Omit<Rules, "version" | "habits" | "prose"> {
  readonly habits?: Omit<SiteStatistics, "salt" | "memory"> & { readonly memory?: Memory<FirstPortrait> };
  readonly prose?: Omit<ProseModel, "version">;
}

export function migrated(first: FirstRules): Rules {
  const { prose } = first;
  return {
    ...first,
    version: RULES_VERSION,
    habits: habitsOf(first),
    prose: prose && { ...prose, version: PROSE_VERSION, lexicon: withoutWords(prose.lexicon) },
  };
}

function habitsOf({ habits, parts, wildcards }: FirstRules): SiteStatistics | undefined {
  if (!habits) return undefined;
  const { memory: first, ...rest } = habits;
  const salt = saltOf([{ source: JSON.stringify(habits) }]);
  // Extraction does without the memory, and so does not wait for it.
  const memory = once((): Memory | undefined => {
    if (!first) return undefined;
    const language = new Language(wildcards);
    const elements = Object.entries(first.elements).map(([path, { portrait, ...element }]) => [
      path,
      { portrait: portrait && portraitFrom(salt, portrait, language.wildcards, kindAt(parts, path)), ...element },
    ]);
    return {
      elements: Object.fromEntries(elements),
      pages: first.pages.map(({ words, record }) => rememberedPage(salt, words.match(/\S+/g) ?? [], record)),
    };
  });
  return {
    ...rest,
    salt,
    shown: digestsOf(salt, habits.shown.match(/\S+/g) ?? []),
    get memory(): Memory | undefined {
      return memory();
    },
  };
}

function kindAt(parts: readonly ElementRules[], path: string): string | undefined {
  const [key, ...keys] = path.split(".");
  const part = parts.find((one) => one.key === key);
  return keys.length > 0 ? kindAt(part?.parts ?? [], keys.join(".")) : (part?.value ?? part?.outside)?.profile.kind;
}
