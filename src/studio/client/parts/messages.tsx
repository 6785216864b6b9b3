import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon.tsx";

export function Problem({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="problem" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Waiting({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="waiting" role="status">
      <span class="spinner" /> {children}
    </p>
  );
}
