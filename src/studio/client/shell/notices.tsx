import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { IconButton } from "../parts/icon.tsx";

interface Toast {
  readonly text: string;
  readonly isError?: boolean;
}

const SHOWN_MILLISECONDS = 5000;
const notice = signal<Toast | undefined>(undefined);
const spoken = signal("");

/** One that `stays` does so until it is dismissed or replaced. */
export function notify(text: string, { stays = false } = {}): void {
  const own = { text };
  notice.value = own;
  if (!stays) setTimeout(() => notice.value === own && dismiss(), SHOWN_MILLISECONDS);
}

export function notifyOfError({ message }: Pick<Error, "message">): void {
  notice.value = { text: message, isError: true };
}

/** Says to a screen reader what the eye sees happen. */
export function announce(text: string): void {
  spoken.value = text;
}

function dismiss(): void {
  notice.value = undefined;
}

export function Notices(): VNode {
  return (
    <div class="notices" role="status">
      <span class="unseen">{spoken.value}</span>
      {notice.value && (
        <div class={notice.value.isError ? "notice error" : "notice"}>
          <span>{notice.value.text}</span>
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
