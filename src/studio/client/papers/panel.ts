import type { Correction, PageBox, PaperView } from "../../../workspace/views.ts";

/** What every panel beside a paper takes. */
export interface PanelProps {
  readonly paper: PaperView;
  /** Replaces these parts of the paper's correction. */
  correct(changes: Correction): void;
  onShow(boxes: readonly PageBox[] | undefined): void;
}
