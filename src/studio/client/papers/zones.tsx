import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ZoneLabel, ZoneView } from "../../../workspace/views.ts";
import { IconButton } from "../parts/icon.tsx";
import type { PanelProps } from "./panel.ts";
import { boxOfZone, ZONE_LABELS } from "./zone-labels.ts";

export interface ZonePlace {
  readonly page: number;
  readonly index?: number;
}

/** One page's zones in reading order. A new label has the paper read again. */
export function Zones(props: PanelProps & { place: ZonePlace; onPlace(place: ZonePlace): void }): VNode {
  const { paper, place, onPlace, correct, onShow } = props;
  const { pages, correction } = paper;
  const { page } = place;
  useEffect(() => document.getElementById(`zone-${place.index}`)?.focus(), [place]);

  function relabel({ left, top, right, bottom }: ZoneView, label: ZoneLabel): void {
    const others = (correction.zones ?? []).filter(
      (zone) => zone.page !== page || zone.box.left !== left || zone.box.top !== top,
    );
    correct({ zones: [...others, { page, box: { left, top, right, bottom }, label }] });
  }

  function turnTo(number: number): void {
    onPlace({ page: number });
    onShow([{ page: number, x: 0, y: 0, width: 0, height: 0 }]);
  }

  return (
    <>
      <div class="row">
        <p class="hint grow">Click a zone in the paper, and say what it is. The fields are then read again.</p>
        <IconButton
          icon="left"
          label="Zones of the previous page"
          disabled={page === 1}
          onClick={() => turnTo(page - 1)}
        />
        <span class="nowrap">Page {page}</span>
        <IconButton
          icon="right"
          label="Zones of the next page"
          disabled={page === pages.length}
          onClick={() => turnTo(page + 1)}
        />
      </div>
      <ol class="listing">
        {pages[page - 1]!.zones.map((zone, index) => (
          <li class="zone" key={`${page} ${index}`}>
            <span class="hint number">{index + 1}</span>
            <label class="clip grow" for={`zone-${index}`}>
              {zone.text}
            </label>
            <select
              id={`zone-${index}`}
              value={zone.label}
              onFocus={() => onShow([boxOfZone(page, zone)])}
              onChange={(event) => relabel(zone, event.currentTarget.value as ZoneLabel)}
            >
              {Object.entries(ZONE_LABELS).map(([label, [name]]) => (
                <option key={label} value={label}>
                  {name}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ol>
    </>
  );
}
