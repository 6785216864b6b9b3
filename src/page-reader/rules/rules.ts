import type { Element } from "../../ontology/element.ts";
import type { Ending } from "../../page/ending.ts";
import type { Conventions } from "../../values/index.ts";
import type { TaggerModel } from "../propose/tagger/model.ts";
import type { DriftBaseline, Proportion } from "./drift-baseline.ts";
import type { WildcardDefinitions } from "./language/wildcards.ts";
import type { ValueProfile } from "./profile.ts";

export const RULES_VERSION = 2;

/** All that extraction needs, as plain data. */
export interface Rules {
  readonly version: typeof RULES_VERSION;
  readonly parts: readonly ElementRules[];
  /** Reads elements from the data that pages embed in scripts and attributes. */
  readonly data?: readonly DataRules[];
  /** Pairs of element paths whose values share text in the examples. No others may. */
  readonly overlaps: readonly (readonly [string, string])[];
  readonly habits?: SiteStatistics;
  readonly template?: PageTemplate;
  readonly conventions: Conventions;
  readonly wildcards: WildcardDefinitions;
  readonly element: Element;
  /** Reads the elements that rules alone do not find well. */
  readonly prose?: TaggerModel;
}

/** Statistics of the pages that the rules were learned from. Extracted values are validated against them. */
export interface SiteStatistics {
  /** The number of those pages. */
  readonly pages: number;
  /** By path of keys. */
  readonly elements: Readonly<Record<string, ElementStatistics>>;
  /** Landmarks that stood around the values on nearly every page. */
  readonly markers: readonly string[];
  /** The salt of all digests in the rules. */
  readonly salt: number;
  /** Digests of the classes and labels that the labelled pages have. */
  readonly shown: string;
  readonly memory?: DriftBaseline;
}

/** What the labelled pages show about the site's hidden text, tables and page endings. */
export interface PageTemplate {
  /** The paths of the elements whose labels lie in hidden text. */
  readonly hidden: readonly string[];
  /** The paths of the elements whose labels include some hidden text. */
  readonly partlyHidden: readonly string[];
  /** The rows that a cell spans are no records of their own, so it is not repeated in them. */
  readonly keepsSpans?: boolean;
  readonly ending: Ending;
  /** Digests of the texts around the lists, with a space between them. */
  readonly frame?: string;
}

export interface ElementStatistics {
  /** The share of its parents that have it. */
  readonly presence: number;
  /** The words that nearly always stand before its text. */
  readonly label?: string;
  /** No label with a colon ever stands before its text. */
  readonly bare?: boolean;
  /** The tags that enclose its text, if there are only a few. */
  readonly holders?: readonly string[];
}

/** How to find one element within its parent. */
export interface ElementRules {
  readonly key: string;
  /** Finds the items. The other rules then apply within each. */
  readonly list?: ListRules;
  /** Finds its text. */
  readonly value?: ValueRules;
  /** Finds its text outside its parent, starting from where the parent starts. */
  readonly outside?: ValueRules;
  readonly parts?: readonly ElementRules[];
  /** Finds the parts where the element's own text is not found. */
  readonly orphans?: readonly ElementRules[];
}

/** How to find one element in a page's embedded data. */
export interface DataRules {
  readonly key: string;
  /** The path to the records of a list. The other paths may then start from each. */
  readonly items?: string;
  /** Paths to its text. The first that finds any decides. */
  readonly paths?: readonly ScoredRule[];
  /** Numbers are written with no trailing zeros beyond so many decimals. By default they stay as they are. */
  readonly decimals?: number;
  readonly parts?: readonly DataRules[];
  /** For a top-level element: the printed text leads, and the data is its fallback and witness. */
  readonly reserve?: boolean;
  /** For a top-level element: on how many pages the data lacked it when the rules were learned. */
  readonly missing?: Proportion;
}

/** The first rule that fires decides. End rules start from the start that was found. */
export interface ValueRules {
  readonly start: readonly ScoredRule[];
  readonly end: readonly ScoredRule[];
  readonly profile: ValueProfile;
  /** One occurrence may serve several items, as a day's heading does. */
  readonly shared?: boolean;
}

export interface ScoredRule {
  readonly rule: string;
  /** How often it is estimated to be right when it fires. */
  readonly score: number;
  /**
   * A `reserve` is a fallback, whose value is taken only if it is much like the examples. A `witness` is a voter: it
   * extracts nothing, and its agreement with the deciding rule raises the confidence.
   */
  readonly role?: "reserve" | "witness";
}

export interface ListRules {
  /** The first that yields any items decides. */
  readonly iterations?: readonly Iteration[];
  /** What an iteration yields is no item if it holds one of these landmarks, as a break in a timetable may. */
  readonly unless?: readonly string[];
  /** Finds the one text that holds all the items. */
  readonly holder?: ValueRules;
  /** The landmarks that divide a text into items. */
  readonly separators?: readonly string[];
  /** Where no example showed several items, this wildcard tells them from other text. */
  readonly itemsStartWith?: string;
  /**
   * The parts that every labelled item has, the most distinctive first. An item may lack that one, or half the others.
   */
  readonly usualParts?: readonly string[];
  /** The list has a fixed length, and what follows it in the same markup is something else. */
  readonly most?: number;
  /** An item's parts stand together, so one that is found beyond another element's value is none of them. */
  readonly compact?: boolean;
  /** What an iteration yields may hold its parts again, for a further item. */
  readonly doubled?: boolean;
}

export interface Iteration {
  /** Confines the search to the list. */
  readonly region: string;
  /** Applied again and again, each time from the end of the last item. */
  readonly item: string;
  /** No element holds an item: it runs on to the start of the next. */
  readonly run?: boolean;
  /** It finds items of another template, such as a featured one, in addition to those of the deciding iteration. */
  readonly adds?: boolean;
}
