import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PublishRequest } from "../../../workspace/views.ts";
import { Icon } from "../parts/icon.tsx";
import type { FormatGroup } from "./formats.ts";

interface DownloadProps {
  readonly groups: readonly FormatGroup[];
  readonly disabled: boolean;
  onDownload(request: PublishRequest & { format: string }): void;
}

export function Download({ groups, disabled, onDownload }: DownloadProps): VNode {
  const offers = groups.flatMap(({ request, formats }) =>
    Object.entries(formats).map(([format, title]) => ({ title, request: { ...request, format } })),
  );
  const [wanted, setWanted] = useState<string>();
  const chosen = offers.find(({ title }) => title === wanted) ?? offers[0]!;
  return (
    <div class="row">
      <select
        class="grow"
        aria-label="Format"
        value={chosen.title}
        onChange={(event) => setWanted(event.currentTarget.value)}
      >
        {groups.map(({ name, formats }) => (
          <optgroup key={name} label={name}>
            {Object.values(formats).map((title) => (
              <option key={title}>{title}</option>
            ))}
          </optgroup>
        ))}
      </select>
      <button type="button" disabled={disabled} onClick={() => onDownload(chosen.request)}>
        <Icon name="download" /> Download
      </button>
    </div>
  );
}
