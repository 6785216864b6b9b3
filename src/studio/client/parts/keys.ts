import { useLayoutEffect } from "preact/hooks";

/** Binds keys such as `Escape`, `Alt+ArrowUp` and `Control+z`. Those that a text box has a use for are left to it. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, altKey, ctrlKey, metaKey, target, defaultPrevented } = event;
      const action = actions[`${ctrlKey || metaKey ? "Control+" : ""}${altKey ? "Alt+" : ""}${key}`];
      const box = target instanceof HTMLInputElement && target.type === "text" ? target : undefined;
      const isTyping = box && key.length === 1 && (box.value !== "" || !(ctrlKey || metaKey));
      if (!action || isTyping || defaultPrevented) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
