import type { VNode } from "preact";

const PATHS = {
  check: "m4 10.5 4 4 8-9",
  close: "m5 5 10 10M15 5 5 15",
  left: "m12 4-6 6 6 6",
  right: "m8 4 6 6-6 6",
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
  upload: "M10 13V3M6 7l4-4 4 4M3 13v4h14v-4",
  download: "M10 3v10M6 9l4 4 4-4M3 14v3h14v-3",
  warning: "M10 3 2 17h16zM10 8v4M10 14.5v.01",
  plus: "M10 4v12M4 10h12",
  theme: "M16.5 11.5A7 7 0 1 1 8.5 3.5a5.7 5.7 0 0 0 8 8z",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; disabled?: boolean; onClick(): void }): VNode {
  const { icon, label, ...button } = props;
  return (
    <button type="button" class="quiet square" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
