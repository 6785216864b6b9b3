import type { Element } from "../ontology/element.ts";
import { type Convention, type Conventions, pathTo } from "./conventions.ts";
import { namesBeginning, namesEnd } from "./keys.ts";
import { datatypeName, isGroup, isPart, type TemporalType, temporalType } from "./parts.ts";
import { isScalar } from "./scalars.ts";

/** How an element is typed, worked out once for all of its items. */
export interface TypingPlan extends Convention {
  readonly path: string;
  readonly temporal?: TemporalType;
  /** The local name of a datatype that is no date or time. */
  readonly scalar?: string;
  readonly edge?: "begin" | "end";
  /** The plan of a child, which is made when first asked for since an ontology's tree may have no end. */
  below(child: Element): TypingPlan | undefined;
}

const plans = new WeakMap<Conventions, TypingPlan>();

/** The plan of a page's root. */
export function planFor(conventions: Conventions): TypingPlan {
  if (!plans.has(conventions)) plans.set(conventions, { path: "", below: plansBelow("", false, conventions) });
  return plans.get(conventions)!;
}

function plansBelow(path: string, isTemporal: boolean, conventions: Conventions): TypingPlan["below"] {
  const known = new WeakMap<Element, TypingPlan>();
  return (child) => {
    if (isTemporal && (isPart(child.key) || isGroup(child))) return undefined;
    if (!known.has(child)) known.set(child, plan(child, pathTo(path, child.key), conventions));
    return known.get(child);
  };
}

function plan(element: Element, path: string, conventions: Conventions): TypingPlan {
  const { type, dateOrder, clock, decimalMark } = Object.hasOwn(conventions, path)
    ? conventions[path]!
    : ({} as Convention);
  const name = temporalType(element) ?? datatypeName(element) ?? type ?? "string";
  const temporal = name === "date" || name === "time" || name === "dateTime" ? name : undefined;
  const edge = namesEnd(element.key)
    ? "end"
    : namesBeginning(element.key) || element.key === "time"
      ? "begin"
      : undefined;
  const scalar = isScalar(name) ? name : undefined;
  const below = plansBelow(path, temporal !== undefined, conventions);
  return { path, type, dateOrder, clock, decimalMark, temporal, scalar, edge, below };
}
