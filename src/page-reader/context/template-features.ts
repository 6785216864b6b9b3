import type { Page } from "../../page/page.ts";
import { labelForm } from "./labels.ts";

const LONGEST_LABEL = 30;

export function labelFeature(label: string): string {
  return `${labelForm(label).replaceAll(" ", "_")}:`;
}

/** The class names (`.name`) and labels (`name:`) of a page. No feature contains a space. */
export function templateFeaturesOf(page: Page): Set<string> {
  const features = new Set<string>();
  for (let token = 0; token < page.tokens.count; token++) {
    if (page.isText(token)) {
      const label = /^[^:：\d]+[:：]/.exec(page.text(token).slice(0, LONGEST_LABEL))?.[0];
      if (label) features.add(labelFeature(label));
    } else if (page.isOpening(token)) {
      const name = page.attributes(token).get("class")?.value.split(" ")[0];
      if (name && !/\d/.test(name)) features.add(`.${name}`);
    }
  }
  return features;
}
