import { escapeXml } from "../rdf/write/xml.ts";
import { Utf8Builder } from "../text/utf8-builder.ts";
import { type Box, boxAround, type Layout, type LayoutPage, type TextLine, type Word, type Zone } from "./layout.ts";

/** A layout as TrueViz, with GROTOAP2's names for the labels. Every element's successor is the next one to read. */
export function writeTrueViz(layout: Pick<Layout, "pages">): string {
  return encodeTrueViz(layout).toString();
}

/** The same in UTF-8, at about a megabyte a page. */
export function encodeTrueViz({ pages }: Pick<Layout, "pages">): Buffer {
  const writer = new TrueVizWriter(pages);
  const output = new Utf8Builder();
  return output.build(() => {
    output.add('<?xml version="1.0" encoding="UTF-8"?>\n<Document>\n');
    for (const page of pages) output.add(writer.page(page));
    output.add("</Document>\n");
  });
}

function categoryOf({ category, label, artifact }: Zone): string {
  if (label) return label.replace(/[A-Z]/, "_$&").toUpperCase();
  if (artifact === "page-number") return "PAGE_NUMBER";
  return category === "body" ? "BODY_CONTENT" : (category ?? "unknown").toUpperCase();
}

type Level = "Page" | "Zone" | "Line" | "Word" | "Character";

class TrueVizWriter {
  readonly #written: Record<Level, number> = { Page: 0, Zone: 0, Line: 0, Word: 0, Character: 0 };
  readonly #totals: Record<Level, number>;

  constructor(pages: LayoutPage[]) {
    const zones = pages.flatMap((page) => page.zones);
    const lines = zones.flatMap((zone) => zone.lines);
    const words = lines.flatMap(spacedWords);
    const characters = words.flat().reduce((sum, { text }) => sum + [...text].length, 0);
    this.#totals = {
      Page: pages.length,
      Zone: zones.length,
      Line: lines.length,
      Word: words.length,
      Character: characters,
    };
  }

  /** TrueViz has no place for a page's size but its type. */
  page({ width, height, zones }: LayoutPage): string {
    const head = this.#head("Page", `<PageType Value="${rounded(width)}x${rounded(height)}"/>`);
    return `${head}\n${zones.map((zone) => this.#zone(zone)).join("")}</Page>\n`;
  }

  #zone(zone: Zone): string {
    const label = `<Classification><Category Value="${categoryOf(zone)}"/><Type Value="${zone.artifact ?? ""}"/></Classification>`;
    return `${this.#head("Zone", corners("Zone", zone))}${label}\n${zone.lines.map((line) => this.#line(line)).join("")}</Zone>\n`;
  }

  #line(line: TextLine): string {
    const words = spacedWords(line).map((parts) => {
      const head = this.#head("Word", corners("Word", boxAround(parts)));
      return `${head}\n${parts.map((part) => this.#characters(part)).join("")}</Word>\n`;
    });
    return `${this.#head("Line", corners("Line", line))}\n${words.join("")}</Line>\n`;
  }

  #characters({ text, edges, left, top, right, bottom, font, size }: Word): string {
    const characters = [...text];
    const edge = (at: number): number => edges?.[at] ?? left + ((right - left) * at) / characters.length;
    const style = [font.bold && "bold", font.italic && "italic"].filter(Boolean).join(" ");
    const fontTag = `<Font Size="${size}" Style="${style}" Type="${escapeXml(font.name)}"/>`;
    const tags = characters.map((character, at) => {
      const box = { left: edge(at), top, right: edge(at + 1), bottom };
      return `${this.#head("Character", corners("Character", box))}<GT_Text Value="${escapeXml(character)}"/>${fontTag}</Character>\n`;
    });
    return tags.join("");
  }

  #head(level: Level, shape: string): string {
    const id = this.#written[level]++;
    const next = id + 1 < this.#totals[level] ? id + 1 : -1;
    return `<${level}><${level}ID Value="${id}"/>${shape}<${level}Next Value="${next}"/>`;
  }
}

/** TrueViz parts words at spaces only, so a superscript goes with the word before it. */
function spacedWords({ words }: TextLine): Word[][] {
  const groups: Word[][] = [];
  for (const word of words) {
    if (word.attached && groups.length) groups.at(-1)!.push(word);
    else groups.push([word]);
  }
  return groups;
}

function corners(level: Level, { left, top, right, bottom }: Box): string {
  const vertex = (x: number, y: number): string => `<Vertex x="${rounded(x)}" y="${rounded(y)}"/>`;
  return `<${level}Corners>${vertex(left, top)}${vertex(right, bottom)}</${level}Corners>`;
}

function rounded(points: number): number {
  return Math.round(points * 1000) / 1000;
}
