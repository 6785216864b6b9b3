import type { Page } from "../../page/page.ts";
import { labelForm } from "./labels.ts";

const LONGEST_LABEL = 30;

export function labelFeature(label: string): string {
  return `${labelForm(label).replaceAll(" ", "_")}:`;
}

/** The classes of a page's elements and the labels in its text: what its template is made of. None has a space. */
export function templateFeaturesOf(page: Page): Set<string> {
  const shapes = new Set<string>();
  for (let token = 0; token < page.tokens.count; token++) {
    if (page.isText(token)) {
      const label = /^[^:：\d]+[:：]/.exec(page.text(token).slice(0, LONGEST_LABEL))?.[0];
      if (label) shapes.add(labelFeature(label));
    } else if (page.isOpening(token)) {
      const name = page.attributes(token).get("class")?.value.split(" ")[0];
      if (name && !/\d/.test(name)) shapes.add(`.${name}`);
    }
  }
  return shapes;
}
