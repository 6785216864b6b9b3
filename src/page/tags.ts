/** What the scanner knows about a kind of HTML element. There is one object for each name. */
export interface HtmlTag {
  readonly name: string;
  readonly id: number;
  /** Adds no space to the printed text. */
  readonly inline: boolean;
  /** Has no content and no end tag. */
  readonly empty: boolean;
  /** Its content is never printed, and is not scanned. */
  readonly unprinted: boolean;
  /** Its content is text, even where it looks like markup. */
  readonly literal: boolean;
  /** An end tag inside it closes nothing outside it, unless it belongs to the table too. */
  readonly tabular: boolean;
  /** The open elements that its start tag closes, and those at which the search for one stops. */
  readonly implies?: { readonly closes: ReadonlySet<string>; readonly stopsAt: ReadonlySet<string> };
}

const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));

const INLINE = names(
  "a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q s samp small span strike " +
    "strong sub sup time tt u var wbr",
);
const EMPTY = names("area base basefont br col embed frame hr img input link meta param source track wbr");
const UNPRINTED = names("script style svg template");
const LITERAL = names("title textarea xmp");
const TABULAR = names("table caption thead tbody tfoot tr td th");
const ENDS_PARAGRAPH = names(
  "address article aside blockquote center details dir div dl fieldset figure footer form h1 h2 h3 h4 h5 h6 " +
    "header hr main menu nav ol p pre section table ul",
);

const IMPLIED_ENDS: readonly [starts: ReadonlySet<string>, closes: string, stopsAt: string][] = [
  [ENDS_PARAGRAPH, "p", "table td th caption button div li dd blockquote section"],
  [names("li"), "li p", "ul ol menu dir table td th div"],
  [names("dt dd"), "dt dd p", "dl table td th div"],
  [names("td th"), "td th", "tr table"],
  [names("tr"), "tr td th caption", "table"],
  [names("thead tbody tfoot"), "thead tbody tfoot tr td th caption", "table"],
  [names("option optgroup"), "option", "select datalist"],
  [names("a"), "a", "table td th div li p"],
  [names("body"), "head", "html"],
];

/** Stands for every name past the limit, so that invented names cannot fill memory, and for what is no name. */
const OTHER = "other";
/** An unescaped `<` makes a tag of what follows it, as in `<ada@example.org>` and `(i<n)`. */
const NAME = /^[a-z][\w:.-]*$/;
const MOST_NAMES = 4096;

export const tagsById: HtmlTag[] = [];
const tagsByName = new Map<string, HtmlTag>();

/** `name` is in lower case. */
export function tagNamed(name: string): HtmlTag {
  return tagsByName.get(name) ?? (tagsById.length < MOST_NAMES && NAME.test(name) ? define(name) : tagNamed(OTHER));
}

function define(name: string): HtmlTag {
  const implied = IMPLIED_ENDS.find(([starts]) => starts.has(name));
  const tag: HtmlTag = {
    name,
    id: tagsById.length,
    inline: INLINE.has(name),
    empty: EMPTY.has(name),
    unprinted: UNPRINTED.has(name),
    literal: LITERAL.has(name),
    tabular: TABULAR.has(name),
    implies: implied && { closes: names(implied[1]), stopsAt: names(implied[2]) },
  };
  tagsById.push(tag);
  tagsByName.set(name, tag);
  return tag;
}

// What the scanner treats specially must stay so, however many other names come first.
const SPECIAL = [INLINE, EMPTY, UNPRINTED, LITERAL, TABULAR, ...IMPLIED_ENDS.map(([starts]) => starts)];
for (const name of new Set([OTHER, "html", "head", "select", ...SPECIAL.flatMap((set) => [...set])])) define(name);

/** A line break, in plain text too. */
export const BREAK: HtmlTag = tagNamed("br");
