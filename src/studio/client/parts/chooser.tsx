import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Option {
  readonly id: string;
  readonly content: ComponentChildren;
  choose(): void;
  /** For the right and left arrow keys. */
  unfold?(open: boolean): void;
}

interface ChooserProps {
  readonly label: string;
  readonly placeholder?: string;
  /** It takes the focus, and its list is always shown. Otherwise the list drops down while it has the focus. */
  readonly inline?: boolean;
  options(typed: string): readonly Option[];
}

const MOST_OPTIONS = 300;

/** A text box that narrows a list, for the mouse or the arrow keys. */
export function Chooser({ label, placeholder, inline, options: optionsFor }: ChooserProps): VNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [wanted, setWanted] = useState(0);
  const [dropped, setDropped] = useState(false);
  const options = inline || dropped ? optionsFor(typed.trim()).slice(0, MOST_OPTIONS) : [];
  const active = Math.min(wanted, options.length - 1);
  useLayoutEffect(() => void (inline && input.current!.focus({ preventScroll: true })), []);
  useLayoutEffect(
    () => void document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" }),
    [active],
  );

  function choose(option: Option | undefined): void {
    if (!option) return;
    setDropped(false);
    setTyped("");
    option.choose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      setDropped(true);
      setWanted(options.length > 0 ? (active + step + options.length) % options.length : 0);
    } else if (event.key === "Enter") choose(options[active]);
    else if (event.key === "Escape" && !inline) setDropped(false);
    else if (!typed && /^Arrow(Left|Right)$/.test(event.key)) options[active]?.unfold?.(event.key === "ArrowRight");
    else return;
    event.preventDefault();
  }

  return (
    <div class={inline ? "chooser" : "chooser dropping"}>
      <input
        ref={input}
        type="text"
        role="combobox"
        autocomplete="off"
        spellcheck={false}
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
        placeholder={placeholder ?? label}
        value={typed}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setWanted(0);
          setDropped(true);
        }}
        onKeyDown={onKeyDown}
        onClick={() => setDropped(true)}
        onBlur={() => setDropped(false)}
      />
      <div
        id={id}
        role="listbox"
        aria-label={label}
        hidden={options.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {options.map((option, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the text box takes the keys
          <div
            key={option.id}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => choose(option)}
          >
            {option.content}
          </div>
        ))}
      </div>
      {inline && options.length === 0 && <p class="hint">Nothing matches.</p>}
    </div>
  );
}
