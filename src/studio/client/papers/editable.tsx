import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface EditableProps {
  readonly label: string;
  readonly value?: string;
  /** Whether the label is only for screen readers. */
  readonly unlabelled?: boolean;
  readonly corrected?: boolean;
  onFocus?(): void;
  onSave(text: string): void;
}

/** A text that is saved when the user leaves it or presses Enter. */
export function Editable({ label, value = "", unlabelled, corrected, onFocus, onSave }: EditableProps): VNode {
  const [text, setText] = useState(value);
  const [saved, setSaved] = useState(value);
  useLayoutEffect(() => {
    setText(value);
    setSaved(value);
  }, [value]);

  function save(): void {
    const tidy = text.replace(/\s+/g, " ").trim();
    if (text === saved || tidy === saved) return;
    setSaved(tidy);
    onSave(tidy);
  }

  return (
    <label class="field editable">
      <span class={unlabelled ? "unseen" : undefined}>
        {label} {corrected && <span class="badge good">corrected</span>}
      </span>
      <textarea
        rows={1}
        spellcheck={false}
        placeholder={unlabelled ? label : undefined}
        value={text}
        onFocus={onFocus}
        onInput={(event) => setText(event.currentTarget.value)}
        onBlur={save}
        onKeyDown={(event) => {
          if (event.key === "Escape") setText(saved);
          if (event.key !== "Enter") return;
          event.preventDefault();
          save();
        }}
      />
    </label>
  );
}
