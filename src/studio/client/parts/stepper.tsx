import type { VNode } from "preact";
import { documentName } from "../wording.ts";
import { Chooser } from "./chooser.tsx";
import { IconButton } from "./icon.tsx";
import { matching } from "./matching.ts";

interface StepperProps {
  readonly kind: "page" | "paper";
  readonly names: readonly string[];
  readonly current: string;
  /** Those that have been worked on, and the word for that. */
  readonly done: readonly string[];
  readonly badge: string;
  onChange(name: string): void;
}

/** Goes from one document to another. */
export function Stepper({ kind, names, current, done, badge, onChange }: StepperProps): VNode {
  const index = names.indexOf(current);
  const optionsFor = (typed: string) =>
    matching([...new Set([...done.filter((name) => names.includes(name)), ...names])], typed, documentName).map(
      (name) => ({
        id: name,
        content: (
          <>
            <span class="clip">{documentName(name)}</span>{" "}
            {done.includes(name) && <span class="badge good">{badge}</span>}
          </>
        ),
        choose: () => onChange(name),
      }),
    );
  return (
    <div class="stepper">
      <IconButton
        icon="left"
        label={`Previous ${kind}`}
        disabled={index <= 0}
        onClick={() => onChange(names[index - 1]!)}
      />
      <Chooser label={`Go to a ${kind}`} placeholder={documentName(current)} options={optionsFor} />
      <IconButton
        icon="right"
        label={`Next ${kind}`}
        disabled={index === names.length - 1}
        onClick={() => onChange(names[index + 1]!)}
      />
      <span class="hint">
        {index + 1} of {names.length.toLocaleString("en")}
      </span>
    </div>
  );
}
