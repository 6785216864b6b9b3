import type { Field } from "./fields.ts";
import type { SiteGenerator } from "./site-generator.ts";

const CLASSES = {
  title: "title|event-title|entry-title|page-title|session-name",
  speaker: "speaker|presenter|event-speaker|author|speaker-name",
  affiliation: "affiliation|org|company",
  date: "date|event-date|when|datetime",
  time: "time|event-time|when",
  place: "location|venue|room|where",
  host: "host|contact",
};

// The tag around all fields, and the markup of one: `L` is its label, `V` its value and `@` its class.
const LABELLED_LAYOUTS = [
  ["table", "<tr><th>L</th><td@>V</td></tr>"],
  ["table", "<tr><td><b>L:</b></td><td@>V</td></tr>"],
  ["dl", "<dt>L</dt><dd@>V</dd>"],
  ["div", "<p@><strong>L:</strong> V</p>"],
  ["p", "<b>L</b>: V<br>"],
  ["ul", "<li@>L : V</li>"],
  ["div", "<div><h4>L</h4><div@>V</div></div>"],
] as const;
const PLAIN_LAYOUTS = [
  ["div", "<p@>V</p>"],
  ["div", "<div@>V</div>"],
  ["ul", "<li@>V</li>"],
  ["p", "<span@>V</span><br>"],
  ["p", "V<br>"],
] as const;

type ByKind = Partial<Record<Field["kind"], string>>;

const inTag = (tag: string | undefined, text: string): string => (tag ? `<${tag}>${text}</${tag}>` : text);

/** Chooses a site's markup. Returns what writes a talk's fields in it. */
export function fieldWriter(
  site: SiteGenerator,
  hasLabels: boolean,
  heading: string,
): (fields: readonly Field[]) => string {
  const { random } = site;
  const [list, row] = hasLabels ? random.pick(LABELLED_LAYOUTS) : random.pick(PLAIN_LAYOUTS);
  const classed = random.chance(0.5) ? Object.entries(CLASSES) : [];
  const classes: ByKind = Object.fromEntries(classed.map(([kind, names]) => [kind, ` class="${site.oneOf(names)}"`]));
  const headings: ByKind = hasLabels
    ? { title: site.oneOf(`||${heading}|${heading}|${heading}`) }
    : { title: random.chance(0.85) ? heading : "", speaker: site.oneOf("|||h2|h3|h4") };
  const openings: ByKind = hasLabels
    ? {}
    : { host: `${site.say("host")}: `, speaker: site.oneOf(`||||${site.say("by")} `) };
  const emphases: ByKind = {
    title: site.oneOf(hasLabels ? "||b|em|a" : "b|em|strong|a"),
    date: site.oneOf("|||time|small|b"),
  };
  const nameTag = site.oneOf("|a|a|strong|span");
  const write = ({ kind, text }: Field): string => {
    const value =
      (openings[kind] ?? "") + text.replace(/<<Talk:Speaker:Name>>.*?Name>>/g, (name) => inTag(nameTag, name));
    const [tag, attribute = ""] = [headings[kind], classes[kind]];
    if (tag) return `</${list}><${tag}${attribute}>${value}</${tag}><${list}>`;
    const slots: Record<string, string> = { "@": attribute, L: site.say(kind), V: inTag(emphases[kind], value) };
    return row.replace(/[@LV]/g, (slot) => slots[slot]!);
  };
  return (fields) => `<${list}>${fields.map(write).join("\n")}</${list}>`;
}
