import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LabelField } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { Chooser, type Option } from "../parts/chooser.tsx";
import { Icon } from "../parts/icon.tsx";
import { useAction } from "../parts/loading.ts";
import { matching } from "../parts/matching.ts";
import { keyName, pathName } from "../wording.ts";

type FieldChain = readonly LabelField[];

interface FieldChooserProps {
  readonly root: LabelField;
  /** Whether any name makes a field. */
  readonly isOpen: boolean;
  /** The paths that the page has values for. */
  readonly filled: ReadonlySet<string>;
  onChoose(chain: FieldChain): void;
}

const pathOf = (chain: FieldChain): string => chain.map(({ key }) => key).join(".");

/** The ontology's tree, to unfold or to search. */
export function FieldChooser({ root, isOpen, filled, onChoose }: FieldChooserProps): VNode {
  const [unfolded, setUnfolded] = useState<ReadonlySet<string>>(new Set());
  const [deeper, setDeeper] = useState<ReadonlyMap<string, FieldChain>>(new Map());
  const [, run] = useAction();
  const partsOf = (chain: FieldChain): FieldChain | undefined =>
    (chain.at(-1) ?? root).parts ?? deeper.get(pathOf(chain));

  function chainsBelow(chain: FieldChain, descends: (chain: FieldChain) => boolean): FieldChain[] {
    return (partsOf(chain) ?? [])
      .map((part) => [...chain, part])
      .flatMap((one) => [one, ...(descends(one) ? chainsBelow(one, descends) : [])]);
  }

  async function unfold(chain: FieldChain, open: boolean): Promise<void> {
    const path = pathOf(chain);
    setUnfolded(new Set([...unfolded].filter((other) => other !== path).concat(open ? [path] : [])));
    if (partsOf(chain)) return;
    const { parts = [] } = await call("field", { path: chain.map(({ key }) => key) });
    setDeeper((old) => new Map(old).set(path, parts));
  }

  function optionOf(chain: FieldChain, inTree: boolean): Option {
    const path = pathOf(chain);
    const hasParts = inTree && partsOf(chain)?.length !== 0;
    const toggle = (event: Event): void => {
      event.stopPropagation();
      run(() => unfold(chain, !unfolded.has(path)));
    };
    const content = (
      <>
        <span class="clip" style={{ paddingLeft: inTree ? `${chain.length - 1}rem` : 0 }}>
          {inTree ? keyName(chain.at(-1)!.key) : pathName(path)}
        </span>
        {filled.has(path) && <span class="badge">has a value</span>}
        {hasParts && (
          // biome-ignore lint/a11y: the arrow keys do the same
          <span class={unfolded.has(path) ? "unfold open" : "unfold"} onClick={toggle}>
            parts <Icon name="right" />
          </span>
        )}
      </>
    );
    return {
      id: path,
      content,
      choose: () => onChoose(chain),
      unfold: (open) => void (hasParts && run(() => unfold(chain, open))),
    };
  }

  function optionsFor(typed: string): Option[] {
    if (!typed) return chainsBelow([], (chain) => unfolded.has(pathOf(chain))).map((chain) => optionOf(chain, true));
    const all = chainsBelow([], () => true).sort((a, b) => a.length - b.length);
    const found = matching(all, typed, (chain) => pathName(pathOf(chain)));
    // schema.org calls a title a name.
    const wantsName = !isOpen && typed.toLowerCase() === "title" && !all.some((chain) => pathOf(chain) === "title");
    if (wantsName) found.unshift(...all.filter((chain) => pathOf(chain) === "name"));
    const named = typed.split(".").flatMap((key) => (key.trim() ? [{ key: key.trim(), repeats: true }] : []));
    const isNew =
      isOpen && named.length > 0 && !all.some((chain) => pathName(pathOf(chain)) === pathName(pathOf(named)));
    const invention = { id: "", content: `New field “${pathName(pathOf(named))}”`, choose: () => onChoose(named) };
    return [...found.map((chain) => optionOf(chain, false)), ...(isNew ? [invention] : [])];
  }

  return (
    <Chooser
      inline
      label="Field"
      placeholder={isOpen ? "Type a field's name, old or new" : "Type to search the fields"}
      options={optionsFor}
    />
  );
}
