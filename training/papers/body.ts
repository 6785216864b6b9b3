import type { Citation, Note, Passage, Section } from "../../src/scholarly/record.ts";
import type { Block, DraftSection, Piece } from "./draft.ts";
import { tex } from "./latex.ts";
import type { ReferenceList } from "./reference-list.ts";
import type { Style } from "./style.ts";

const ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/** Writes sections as LaTeX, and records the truth about them. */
export class BodyWriter {
  readonly body: Section[] = [];
  readonly figures: Note[] = [];
  readonly tables: Note[] = [];
  readonly footnotes: Note[] = [];

  constructor(
    private readonly style: Style,
    private readonly list: ReferenceList,
  ) {}

  write(sections: readonly DraftSection[], isNumbered: boolean): string {
    return this.#sections(sections, this.body, isNumbered ? [] : undefined, "section");
  }

  #sections(drafts: readonly DraftSection[], into: Section[], above: number[] | undefined, command: string): string {
    let count = 0;
    const parts = drafts.map(({ heading, blocks, sections = [] }) => {
      const numbers = heading && above ? [...above, ++count] : undefined;
      const section = { label: numbers && this.#label(numbers), heading, paragraphs: [], sections: [] };
      into.push(section);
      return [
        heading ? `\\${command}${numbers ? "" : "*"}{${tex(heading)}}` : "",
        ...blocks.map((block) => this.#block(block, section.paragraphs)),
        this.#sections(sections, section.sections, numbers, `sub${command}`),
      ];
    });
    return parts.flat().join("\n\n");
  }

  #label(numbers: readonly number[]): string {
    if (!this.style.roman) return numbers.join(".");
    return numbers.length === 1 ? ROMAN[numbers[0]! - 1]! : String.fromCharCode(64 + numbers[1]!);
  }

  #block(block: Block, paragraphs: Passage[]): string {
    if ("paragraph" in block) return this.#paragraph(block.paragraph, paragraphs);
    const [figureName, tableName] = this.style.floatNames;
    if ("figure" in block) {
      this.figures.push({ label: `${figureName} ${this.figures.length + 1}`, text: block.figure });
      return `\\begin{figure}[tb]\\centering ${chart(block.bars, block.axis)}\\caption{${tex(block.figure)}}\\end{figure}`;
    }
    const number = this.style.roman ? ROMAN[this.tables.length] : this.tables.length + 1;
    this.tables.push({ label: `${tableName} ${number}`, text: block.table });
    const [head, ...rows] = block.rows.map((row) => `${row.map((cell) => tex(cell)).join(" & ")} \\\\`);
    const cells = `\\begin{tabular}{lrr}\\hline ${head} \\hline ${rows.join("\n")} \\hline\\end{tabular}`;
    return `\\begin{table}[tb]\\caption{${tex(block.table)}}\\centering\\small ${cells}\\end{table}`;
  }

  #paragraph(pieces: readonly Piece[], paragraphs: Passage[]): string {
    const citations: Citation[] = [];
    let [text, latex] = ["", ""];
    for (const piece of pieces) {
      if (typeof piece === "string") {
        text += piece;
        latex += tex(piece);
      } else if ("footnote" in piece) {
        this.footnotes.push({ label: `${this.footnotes.length + 1}`, text: piece.footnote });
        latex += `\\footnote{${tex(piece.footnote)}}`;
      } else {
        for (const { text: part, references } of this.list.callOut(piece.cite)) {
          if (references) citations.push({ text: part, start: text.length, references });
          text += part;
          latex += this.list.style.superscript ? `\\textsuperscript{${tex(part)}}` : tex(part);
        }
      }
    }
    paragraphs.push({ text, citations });
    return latex;
  }
}

function chart(bars: readonly number[], axis: string): string {
  const drawn = bars.map(
    (height, index) =>
      `\\put(${30 + 22 * index},12){\\textcolor[rgb]{.25,.42,.6}{\\rule{14pt}{${height}pt}}}\\put(${35 + 22 * index},2){${index + 1}}`,
  );
  const axes = `\\put(22,12){\\line(1,0){165}}\\put(22,12){\\line(0,1){66}}\\put(8,14){\\rotatebox{90}{${tex(axis)}}}`;
  return `{\\setlength{\\unitlength}{1pt}\\scriptsize\\begin{picture}(190,82)${axes}${drawn.join("")}\\end{picture}}`;
}
