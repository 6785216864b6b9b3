import type { CheerioAPI } from "cheerio/slim";
import { OntomarkError } from "../../errors.ts";
import { readFileBytes, readTextFile } from "../../files.ts";
import type { Layout } from "../../layout/layout.ts";
import { readLayout } from "../layout/read.ts";
import { readTrueViz } from "../layout/trueviz.ts";
import { prepareZones } from "../zones/classify.ts";
import { type ZoneContext, zoneContexts } from "../zones/context.ts";
import { findPaperStart } from "../zones/paper-start.ts";
import { labelFromTruth } from "./ground-truth.ts";
import type { TrainingInput } from "./inputs.ts";
import { jatsTruth, parseJats } from "./jats.ts";

/** A paper whose zones have their true labels. */
export interface LabelledPaper {
  readonly layout: Layout;
  readonly contexts: readonly ZoneContext[];
  readonly jats?: CheerioAPI;
  /** Its publisher, or else its journal, or else its path. */
  readonly group: string;
}

/** `characters` keeps what TrueViz needs. */
export async function readLabelledPaper(input: TrainingInput, characters: boolean): Promise<LabelledPaper> {
  const { path, publisher } = input;
  if (input.isTrueViz) {
    const layout = readTrueViz(readTextFile(path), path);
    const contexts = zoneContexts(layout, findPaperStart(layout));
    if (contexts.some(({ zone }) => zone.category)) return { layout, contexts, group: publisher ?? path };
    throw new OntomarkError("no-labels", "has no labelled zone. Label it, or leave it out.", { file: path });
  }
  const layout = await readLayout(readFileBytes(path), { file: path, characters });
  const jats = input.jats ? parseJats(readTextFile(input.jats), input.jats) : undefined;
  const truth = jats ? jatsTruth(jats) : input.truth!;
  const { contexts } = prepareZones(layout);
  labelFromTruth(contexts, truth);
  if (!contexts.some(({ zone }) => zone.label === "title" || zone.label === "abstract" || zone.label === "author")) {
    const problem = `shows neither the title, the authors nor the abstract of ${input.jats ?? "its record"}. Check that the two belong together.`;
    throw new OntomarkError("truth-mismatch", problem, { file: path });
  }
  return { layout, contexts, jats, group: publisher ?? truth.header.journal ?? path };
}
