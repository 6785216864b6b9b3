import type { Item } from "../annotation/annotation.ts";
import type { Warning } from "../errors.ts";
import type { Element } from "../ontology/element.ts";
import { DECIMAL_MARKS, type DecimalMark } from "../text/numbers.ts";
import { applyTypes } from "./apply.ts";
import { fittingOrders } from "./choose-date.ts";
import { inferClock } from "./clock.ts";
import { type Convention, type Conventions, pathTo, type ValueType } from "./conventions.ts";
import { inferType } from "./infer-type.ts";
import { parseItem } from "./labelled-parts.ts";
import type { ParsedDateTime } from "./parse-date-time.ts";
import { datatypeName, isGroup, isPart, type TemporalType, temporalType } from "./parts.ts";
import { isNumeric, parsesByDecimalMark } from "./scalars.ts";

/** The parsed values of one element on all pages. */
interface ElementEvidence {
  readonly path: string;
  readonly inferredType?: ValueType;
  readonly dateTimes: readonly ParsedDateTime[];
  readonly numbers: readonly ReadonlyMap<DecimalMark, string>[];
}

/** Infers from a site's pages each element's type and how the site writes it. The items are not changed. */
export function inferConventions(
  root: Element,
  pages: readonly Item[],
): { conventions: Conventions; warnings: Warning[] } {
  const site = gatherEvidence(root, pages, "");
  const entries = site.map((own) => [own.path, conventionOf(own, site)] as const);
  const conventions = Object.fromEntries(entries.filter(([, convention]) => Object.keys(convention).length > 0));
  const warnings = pages.flatMap((page) => applyTypes(untypedCopy(page), conventions));
  const ambiguous = warnings.filter(({ code }) => code.startsWith("ambiguous-"));
  return { conventions, warnings: [...new Map(ambiguous.map((one) => [`${one.code} ${one.element}`, one])).values()] };
}

function untypedCopy({ element, text, fullText, children }: Item): Item {
  return { element, text, fullText, children: children.filter(({ derived }) => !derived).map(untypedCopy) };
}

function gatherEvidence(parent: Element, parents: readonly Item[], parentPath: string): ElementEvidence[] {
  return parent.children.flatMap((element) => {
    const items = parents.flatMap(({ children }) =>
      children.filter((item) => item.element.key === element.key && !item.derived),
    );
    if (items.length === 0 || (parentPath && temporalType(parent) && (isPart(element.key) || isGroup(element))))
      return [];
    const path = pathTo(parentPath, element.key);
    return [evidenceOf(element, items, path), ...gatherEvidence(element, items, path)];
  });
}

function evidenceOf(element: Element, items: readonly Item[], path: string): ElementEvidence {
  const texts = items.flatMap(({ text }) => text || []);
  const declared = temporalType(element) ?? datatypeName(element);
  const inferredType = declared ? undefined : inferType(element, texts);
  const type = declared ?? inferredType ?? "string";
  const isTemporal = type === "date" || type === "time" || type === "dateTime";
  return {
    path,
    inferredType,
    dateTimes: isTemporal ? items.flatMap((item) => parseItem(item, type as TemporalType) ?? []) : [],
    numbers: isNumeric(type)
      ? texts.map((text) => parsesByDecimalMark(text, inferredType ? "decimal" : type, element.key))
      : [],
  };
}

/** An element's own values decide. Where they are ambiguous, those of the whole site do. */
function conventionOf(own: ElementEvidence, site: readonly ElementEvidence[]): Convention {
  const dateTimes = site.flatMap((evidence) => evidence.dateTimes);
  const hasDates = own.dateTimes.some(({ dates }) => dates);
  const dateOrder = hasDates ? decide(fittingOrders(own.dateTimes), fittingOrders(dateTimes)) : undefined;
  const times = dateTimes.flatMap(({ time, until }) => [time ?? [], until ?? []].flat());
  const numbers = site.flatMap((evidence) => evidence.numbers);
  const decimalMark = own.numbers.length > 0 ? decide(fittingMarks(own.numbers), fittingMarks(numbers)) : undefined;
  return {
    ...(own.inferredType && { type: own.inferredType }),
    ...(dateOrder && { dateOrder }),
    ...(own.dateTimes.some(({ time }) => time) && { clock: inferClock(times) }),
    ...(decimalMark && { decimalMark }),
  };
}

function decide<T>(own: readonly T[], site: readonly T[]): T | undefined {
  const fitting = own.length > 1 ? own.filter((choice) => site.includes(choice)) : own;
  return fitting.length === 1 ? fitting[0] : undefined;
}

function fittingMarks(numbers: ElementEvidence["numbers"]): DecimalMark[] {
  return DECIMAL_MARKS.filter((mark) => numbers.every((parses) => parses.size === 0 || parses.has(mark)));
}
