import type { VNode } from "preact";
import type { PublishSettings } from "../../../workspace/views.ts";
import { Checkbox } from "../parts/switch.tsx";

export function Options({
  settings,
  onChange,
}: {
  settings: PublishSettings;
  onChange(settings: PublishSettings): void;
}): VNode {
  const change = (changes: PublishSettings): void => onChange({ ...settings, ...changes });
  return (
    <section class="card">
      <header>
        <h2>Options</h2>
      </header>
      <div class="row">
        <label class="field grow">
          Time zone of the pages' times
          <select
            value={settings.timezone ?? ""}
            onChange={(event) => change({ timezone: event.currentTarget.value || undefined })}
          >
            <option value="">None: leave times as printed</option>
            {Intl.supportedValuesOf("timeZone").map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </select>
        </label>
        <label class="field grow">
          Year of dates that have none
          <input
            type="number"
            min="1000"
            max="9999"
            value={settings.year}
            onInput={(event) => change({ year: event.currentTarget.valueAsNumber || undefined })}
          />
        </label>
      </div>
      <Checkbox
        label="Use schema.org's terms, which search engines read"
        checked={settings.vocabulary === "schema"}
        onChange={(on) => change({ vocabulary: on ? "schema" : undefined })}
      />
      <Checkbox
        label="Add each value's place, rule and confidence"
        checked={settings.provenance ?? false}
        onChange={(on) => change({ provenance: on || undefined })}
      />
    </section>
  );
}
