import type { VNode } from "preact";
import { counted } from "../wording.ts";
import { Problem } from "./messages.tsx";

const SHOWN = 5;

export function Failures({ failures }: { failures: readonly string[] }): VNode | null {
  if (failures.length === 0) return null;
  return (
    <Problem>
      <strong>{counted(failures.length, "problem")}</strong>
      <ul>
        {failures.slice(0, SHOWN).map((failure) => (
          <li key={failure}>{failure}</li>
        ))}
        {failures.length > SHOWN && <li>and {failures.length - SHOWN} more</li>}
      </ul>
    </Problem>
  );
}
