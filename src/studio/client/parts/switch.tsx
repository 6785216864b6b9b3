import type { VNode } from "preact";

interface SwitchProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [NoInfer<Value>, string])[];
  readonly value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** One of a few, side by side. */
export function Switch<Value>({ label, options, value, onChange }: SwitchProps<Value>): VNode {
  return (
    <fieldset class="switch" aria-label={label}>
      {options.map(([option, name]) => (
        <button type="button" key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export function Checkbox(props: { label: string; checked: boolean; onChange(checked: boolean): void }): VNode {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
