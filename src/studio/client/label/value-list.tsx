import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DOUBTFUL, type ValueMark } from "../../../workspace/views.ts";
import { hueOf } from "../parts/hues.ts";
import { IconButton } from "../parts/icon.tsx";
import { keyName, percent } from "../wording.ts";

interface ValueListProps {
  readonly marks: readonly ValueMark[];
  readonly prefix?: string;
  /** Whether the marks are the rules' own. */
  readonly guessed: boolean;
  onShow(mark: ValueMark): void;
  onRemove(mark: ValueMark): void;
}

const FIRST_SHOWN = 25;

/** The learner takes a part that an item lacks to be absent there, so the user should see which those are. */
function Lacking({ mark, list }: { mark: ValueMark; list: readonly ValueMark[] }): VNode | null {
  const keys = new Set(list.flatMap((item) => item.parts.map(({ key }) => key)));
  const names = [...keys].filter((key) => !mark.parts.some((part) => part.key === key)).map(keyName);
  return names.length > 0 ? <p class="hint lacking">Not in this one: {names.join(", ")}</p> : null;
}

/** A page's values as a tree. */
export function ValueList(props: ValueListProps): VNode {
  const { marks, prefix = "", guessed, onShow, onRemove } = props;
  const [showsAll, setShowsAll] = useState(false);
  const byKey = Map.groupBy(marks, ({ key }) => key);
  return (
    <ul class="values">
      {(showsAll ? marks : marks.slice(0, FIRST_SHOWN)).map((mark) => {
        const { key, text, parts, confidence = 1 } = mark;
        const same = byKey.get(key)!;
        const name = same.length > 1 ? `${keyName(key)} ${same.indexOf(mark) + 1}` : keyName(key);
        return (
          <li key={name}>
            <div
              class={text === undefined ? "value group" : "value"}
              style={text === undefined ? undefined : { "--hue": hueOf(prefix + key) }}
            >
              <button type="button" class="bare" onClick={() => onShow(mark)}>
                <span class="name">{name}</span> <span class="text">{text}</span>
              </button>
              {guessed && 1 - confidence >= DOUBTFUL && (
                <span class="badge doubt" title="Confidence">
                  {percent(confidence)}
                </span>
              )}
              <IconButton
                icon="close"
                label={same.length > 1 ? `Remove ${name}` : `${name} is not on this page`}
                onClick={() => onRemove(mark)}
              />
            </div>
            {parts.length > 0 && <ValueList {...props} marks={parts} prefix={`${prefix}${key}.`} />}
            <Lacking mark={mark} list={same} />
          </li>
        );
      })}
      {!showsAll && marks.length > FIRST_SHOWN && (
        <li>
          <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
            Show all {marks.length}
          </button>
        </li>
      )}
    </ul>
  );
}
