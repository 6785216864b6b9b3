import type { Item } from "../../../annotation/annotation.ts";
import type { Warning } from "../../../errors.ts";
import { isWarningOf, rejectionWarning } from "../../rejections.ts";
import type { TaggerModel } from "./model.ts";

/** With this much trust in the rules, a value rejected from them is rejected from the tagger too. */
const LEAST_TRUST_TO_VETO = 0.5;
const LABEL = /^[^:：]{1,30}[:：]$/;

/**
 * Removes the taggers' invalid values from a page's items. `ofRules` are the warnings for the rules' rejected values.
 * Returns the warnings that still apply.
 */
export function rejectInvalidTagged(
  root: Item,
  { parts }: TaggerModel,
  ofRules: readonly Warning[],
  hasTemplate: boolean,
): Warning[] {
  const warnings = new Set(ofRules);
  const keeps = (item: Item, path: string, trust: number): boolean => {
    const { text } = item;
    const rejection = text && ofRules.find((warning) => isWarningOf(warning, path, text));
    if (rejection && hasTemplate && trust >= LEAST_TRUST_TO_VETO) return false;
    if (rejection) warnings.delete(rejection);
    if (text && LABEL.test(text)) {
      warnings.add(rejectionWarning(path, text, "it is a label"));
      return false;
    }
    item.children = item.children.filter((part) => keeps(part, `${path}.${part.element.key}`, trust));
    return text !== undefined || item.children.length > 0;
  };
  root.children = root.children.filter((item) => {
    const part = parts.find(({ key }) => key === item.element.key);
    return !part || keeps(item, part.key, part.trust ?? 0);
  });
  return [...warnings];
}
