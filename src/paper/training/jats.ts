import { type CheerioAPI, load } from "cheerio/slim";
import { depthOf } from "../../depth.ts";
import { OntomarkError } from "../../errors.ts";
import type { PaperHeader } from "../../scholarly/record.ts";

type Nodes = ReturnType<CheerioAPI>;
type JatsNode = Nodes[number];

/** A publisher's metadata and text of a paper, to be matched against its zones. */
export interface GroundTruth {
  readonly header: PaperHeader;
  /** Other texts of the header: journal abbreviations, translated titles, and so on. */
  readonly more?: {
    readonly titles: string[];
    readonly journals: string[];
    readonly correspondence: string[];
    readonly rights: string[];
    readonly types: string[];
  };
  /** Absent where only the header is known. */
  readonly rest?: { readonly body: string[]; readonly references: string[]; readonly notes: string[] };
}

const DEEPEST = 500;
const INLINE = /^(italic|bold|sc|underline|monospace|roman|styled-content|named-content|sub)$/;
const UNPRINTED = /^(tex-math|institution-id|object-id|contrib-id)$/;

export function parseJats(xml: string, file: string): CheerioAPI {
  const $ = load(xml, { xml: true });
  if (depthOf<JatsNode>($.root()[0]!, (node) => ("children" in node ? node.children : [])) > DEEPEST) {
    throw new OntomarkError("bad-jats", `nests deeper than the limit of ${DEEPEST} elements. Leave it out.`, { file });
  }
  if ($("article > front").length > 0) return $;
  throw new OntomarkError("bad-jats", "is not JATS: it has no <article> with a <front>. Leave it out.", { file });
}

/** An element's text, with a space between parts that the XML runs together. */
export function jatsText(node: JatsNode): string {
  return gather(node).replace(/\s+/g, " ").trim();
}

function gather(node: JatsNode): string {
  if (node.type === "text") return node.data;
  const name = "name" in node ? node.name : "";
  if (!("children" in node) || UNPRINTED.test(name)) return "";
  const inner = node.children.map(gather).join("");
  return INLINE.test(name) ? inner : ` ${inner} `;
}

export function jatsTruth($: CheerioAPI): GroundTruth {
  const article = $("article").first();
  const front = article.children("front");
  const back = article.children("back");
  const texts = (scope: Nodes, selector: string): string[] => scope.find(selector).toArray().map(jatsText);
  const first = (selector: string): string | undefined => texts(front, selector)[0];
  const people = (selector: string): { given?: string; family: string }[] =>
    front
      .find(selector)
      .toArray()
      .map((node) => ({
        given: texts($(node), "given-names")[0],
        family: texts($(node), "surname, collab, string-name")[0] ?? "",
      }));
  const notes = texts(front, "author-notes > fn, author-notes > p");
  const editor = "contrib[contrib-type*=editor]";
  return {
    header: {
      title: texts(front, "title-group > article-title, title-group > subtitle").join(" "),
      abstract:
        texts(front, "abstract:not([abstract-type]), abstract[abstract-type=short], trans-abstract").join(" ") ||
        texts(front, "abstract").join(" "),
      authors: people(`contrib:not(${editor})`),
      editors: people(editor),
      affiliations: front
        .find("aff")
        .not(front.find(editor).find("aff"))
        .toArray()
        .map((node) => ({ text: jatsText(node) })),
      emails: texts(front, "email"),
      keywords: texts(front, "kwd"),
      journal: first("journal-title"),
      volume: first("article-meta > volume"),
      doi: first("article-id[pub-id-type=doi]"),
      issn: texts(front, "issn"),
    },
    more: {
      titles: texts(front, "trans-title"),
      journals: texts(front, "journal-id, abbrev-journal-title, publisher-name"),
      correspondence: texts(front, "corresp, fn[fn-type=corresp]"),
      rights: texts(front, "copyright-statement, license"),
      types: [...texts(front, "subject, series-title"), article.attr("article-type") ?? ""],
    },
    rest: {
      body: [
        ...article.children("body, floats-group, floats-wrap").toArray().map(jatsText),
        ...texts(back, "ack, app, sec:not(:has(ref)), glossary, notes, fn-group"),
      ],
      references: texts(article, "ref, ref-list > title"),
      notes: [...notes, ...texts(front, "funding-statement, notes, abstract[abstract-type]")],
    },
  };
}
