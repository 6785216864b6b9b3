import type { Item } from "../annotation/annotation.ts";
import type { Warning } from "../errors.ts";
import type { Element } from "../ontology/element.ts";
import { DECIMAL_MARKS, type DecimalMark } from "../text/numbers.ts";
import { applyTypes } from "./apply.ts";
import { fittingOrders } from "./choose-date.ts";
import { settleClock } from "./clock.ts";
import { type Convention, type Conventions, pathTo, type ValueType } from "./conventions.ts";
import { evidentType } from "./evident-type.ts";
import { readItem } from "./labelled-parts.ts";
import { datatypeName, isGroup, isPart, type MomentType, momentType } from "./parts.ts";
import type { Reading } from "./reading.ts";
import { isNumeric, numberReadings } from "./scalars.ts";

/** What the pages show of one element. */
interface Evidence {
  readonly path: string;
  readonly evident?: ValueType;
  readonly moments: readonly Reading[];
  readonly numbers: readonly ReadonlyMap<DecimalMark, string>[];
}

/** Works out from a site's pages what each element holds and how the site writes it. The pages are left as they are. */
export function settleConventions(
  root: Element,
  pages: readonly Item[],
): { conventions: Conventions; warnings: Warning[] } {
  const site = gatherEvidence(root, pages, "");
  const entries = site.map((own) => [own.path, conventionOf(own, site)] as const);
  const conventions = Object.fromEntries(entries.filter(([, convention]) => Object.keys(convention).length > 0));
  const warnings = pages.flatMap((page) => applyTypes(untypedCopy(page), conventions));
  const unsettled = warnings.filter(({ code }) => code.startsWith("ambiguous-"));
  return { conventions, warnings: [...new Map(unsettled.map((one) => [`${one.code} ${one.element}`, one])).values()] };
}

function untypedCopy({ element, text, fullText, children }: Item): Item {
  return { element, text, fullText, children: children.filter(({ derived }) => !derived).map(untypedCopy) };
}

function gatherEvidence(parent: Element, parents: readonly Item[], parentPath: string): Evidence[] {
  return parent.children.flatMap((element) => {
    const items = parents.flatMap(({ children }) =>
      children.filter((item) => item.element.key === element.key && !item.derived),
    );
    if (items.length === 0 || (parentPath && momentType(parent) && (isPart(element.key) || isGroup(element))))
      return [];
    const path = pathTo(parentPath, element.key);
    return [evidenceOf(element, items, path), ...gatherEvidence(element, items, path)];
  });
}

function evidenceOf(element: Element, items: readonly Item[], path: string): Evidence {
  const texts = items.flatMap(({ text }) => text || []);
  const declared = momentType(element) ?? datatypeName(element);
  const evident = declared ? undefined : evidentType(element, texts);
  const type = declared ?? evident ?? "string";
  const isMoment = type === "date" || type === "time" || type === "dateTime";
  return {
    path,
    evident,
    moments: isMoment ? items.flatMap((item) => readItem(item, type as MomentType) ?? []) : [],
    numbers: isNumeric(type) ? texts.map((text) => numberReadings(text, evident ? "decimal" : type, element.key)) : [],
  };
}

/** An element's own values speak first. Where they leave a choice, those of the whole site make it. */
function conventionOf(own: Evidence, site: readonly Evidence[]): Convention {
  const moments = site.flatMap((evidence) => evidence.moments);
  const hasDates = own.moments.some(({ dates }) => dates);
  const dateOrder = hasDates ? decide(fittingOrders(own.moments), fittingOrders(moments)) : undefined;
  const times = moments.flatMap(({ time, until }) => [time ?? [], until ?? []].flat());
  const numbers = site.flatMap((evidence) => evidence.numbers);
  const decimalMark = own.numbers.length > 0 ? decide(fittingMarks(own.numbers), fittingMarks(numbers)) : undefined;
  return {
    ...(own.evident && { type: own.evident }),
    ...(dateOrder && { dateOrder }),
    ...(own.moments.some(({ time }) => time) && { clock: settleClock(times) }),
    ...(decimalMark && { decimalMark }),
  };
}

function decide<T>(own: readonly T[], site: readonly T[]): T | undefined {
  const fitting = own.length > 1 ? own.filter((choice) => site.includes(choice)) : own;
  return fitting.length === 1 ? fitting[0] : undefined;
}

function fittingMarks(numbers: Evidence["numbers"]): DecimalMark[] {
  return DECIMAL_MARKS.filter((mark) => numbers.every((readings) => readings.size === 0 || readings.has(mark)));
}
