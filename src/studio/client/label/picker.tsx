import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pathsIn } from "../../../workspace/records.ts";
import type { Choice, LabelField, SiteSubject, ValueMark } from "../../../workspace/views.ts";
import { Chooser } from "../parts/chooser.tsx";
import { IconButton } from "../parts/icon.tsx";
import { matching } from "../parts/matching.ts";
import { Switch } from "../parts/switch.tsx";
import { announce } from "../shell/notices.tsx";
import { clipped, keyName } from "../wording.ts";
import { FieldChooser } from "./field-chooser.tsx";
import { type Placement, placements } from "./placement.ts";

interface PickerProps {
  readonly choices: readonly Choice[];
  readonly subject: SiteSubject;
  readonly root: LabelField;
  readonly marks: readonly ValueMark[];
  onWiden(): void;
  onCancel(): void;
  onPlace(marks: readonly ValueMark[]): void;
}

const ATTRIBUTES: Readonly<Record<string, string>> = {
  href: "Link",
  src: "Image",
  datetime: "Date",
  content: "Content",
};

/** Asks what a selection is and, if that leaves a doubt, where it belongs. */
export function Picker({ choices, subject, root, marks, onWiden, onCancel, onPlace }: PickerProps): VNode {
  const [value, setValue] = useState(choices[0]!);
  const [ways, setWays] = useState<readonly Placement[]>();
  const filled = subject.many ? new Set<string>() : pathsIn(marks);

  function choose(chain: readonly LabelField[]): void {
    const thing = { key: marks[0]?.key ?? root.key, repeats: true, list: true };
    const found = placements(marks, subject.many ? [thing, ...chain] : chain, value);
    announce(`${keyName(chain.at(-1)!.key)}: ${clipped(value.text, 80)}`);
    if (found.length === 1) onPlace(found[0]!.marks);
    else setWays(found);
  }

  const waysFor = (typed: string) =>
    matching(ways!, typed, ({ description }) => description).map(({ description, marks }) => ({
      id: description,
      content: description,
      choose: () => onPlace(marks),
    }));

  return (
    <section class="picker" aria-label="Label the selection">
      <header>
        <h2>{ways ? "Where does it belong?" : "What is this?"}</h2>
        <button type="button" class="quiet" title="Select the element around it (Alt+↑)" onClick={onWiden}>
          Select more
        </button>
        <IconButton icon="close" label="Cancel (Esc)" onClick={onCancel} />
      </header>
      <blockquote>{clipped(value.text, 300)}</blockquote>
      {choices.length > 1 && !ways && (
        <Switch
          label="What to take"
          options={choices.map((choice) => [choice, ATTRIBUTES[choice.attribute ?? ""] ?? "Text"])}
          value={value}
          onChange={setValue}
        />
      )}
      {ways ? (
        <Chooser inline label="Where it belongs" placeholder="Choose one" options={waysFor} />
      ) : (
        <FieldChooser key={value.attribute} root={root} isOpen={!subject.ontology} filled={filled} onChoose={choose} />
      )}
      <p class="hint keys">
        <kbd>↑</kbd> <kbd>↓</kbd> move · <kbd>→</kbd> parts · <kbd>Enter</kbd> choose · <kbd>Esc</kbd> cancel
      </p>
    </section>
  );
}
