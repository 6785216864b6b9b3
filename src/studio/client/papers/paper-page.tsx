import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PageBox, PaperView, ZoneView } from "../../../workspace/views.ts";
import { PagePicture } from "./page-picture.tsx";
import { useIsNear } from "./viewport.ts";
import { boxOfZone, hueOfField, ZONE_LABELS } from "./zone-labels.ts";

export interface Layers {
  readonly fields: boolean;
  readonly zones: boolean;
  readonly order: boolean;
}

interface PaperPageProps {
  readonly paper: string;
  readonly number: number;
  readonly page: PaperView["pages"][number];
  readonly fields: readonly { key: string; boxes: readonly PageBox[] }[];
  readonly layers: Layers;
  readonly shown: readonly PageBox[];
  onZone(index: number): void;
}

/** The margin, in points, that the name of a zone needs. */
const NAME_ROOM = 50;

const padded = ({ x, y, width, height }: PageBox): object => ({
  x: x - 1.5,
  y: y - 1.5,
  width: width + 3,
  height: height + 3,
  rx: 1.5,
});
const tint = (hue: number | undefined): Record<string, string | number> =>
  hue === undefined ? { "--hue": 0, "--vivid": "0%" } : { "--hue": hue };

const onPage = (boxes: readonly PageBox[], number: number): PageBox[] => boxes.filter(({ page }) => page === number);

/** A page with what was read on it drawn over it, or while it is far from sight a blank of its size. */
export function PaperPage(props: PaperPageProps): VNode {
  const { paper, number, page, shown } = props;
  const element = useRef<HTMLDivElement>(null);
  const first = useRef<SVGRectElement>(null);
  const isNear = useIsNear(element);
  useEffect(() => {
    if (shown[0]?.page === number) first.current?.scrollIntoView({ block: shown[0].width ? "nearest" : "start" });
  }, [shown]);
  return (
    <div class="paper-page" ref={element} style={{ aspectRatio: `${page.width} / ${page.height}` }}>
      {isNear && <PagePicture paper={paper} page={number} />}
      <svg viewBox={`0 0 ${page.width} ${page.height}`} aria-hidden="true">
        {isNear && <Overlay {...props} />}
        {onPage(shown, number).map((box, index) => (
          <rect class="shown" key={index} ref={index === 0 ? first : undefined} {...padded(box)} />
        ))}
      </svg>
    </div>
  );
}

/** The panels say the same in words. */
function Overlay({ number, page: { width, zones }, fields, layers, onZone }: PaperPageProps): VNode {
  return (
    <>
      {layers.fields && (
        <g class="found">
          {fields.flatMap(({ key, boxes }) =>
            onPage(boxes, number).map((box) => <rect key={box} style={tint(hueOfField(key))} {...padded(box)} />),
          )}
        </g>
      )}
      {zones.map((zone, index) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the list of zones is the way in for the keyboard
        <g
          class={layers.zones ? "area drawn" : "area"}
          key={index}
          style={tint(ZONE_LABELS[zone.label][1])}
          onClick={() => onZone(index)}
        >
          <rect {...padded(boxOfZone(number, zone))} />
          {zone.label !== zones[index - 1]?.label && <ZoneName zone={zone} pageWidth={width} />}
        </g>
      ))}
      {layers.order && <ReadingOrder zones={zones.filter(({ artifact }) => !artifact)} />}
    </>
  );
}

/** In the margin that the zone touches, or else above it. */
function ZoneName({
  zone: { left, top, right, label },
  pageWidth,
}: {
  zone: ZoneView;
  pageWidth: number;
}): VNode | null {
  if (label === "body" || label === "other") return null;
  const [x, y, anchor] =
    left > NAME_ROOM && left < pageWidth / 4
      ? [left - 13, top + 6, "end"]
      : right < pageWidth - NAME_ROOM && right > 0.75 * pageWidth
        ? [right + 4, top + 6, "start"]
        : [right, top - 3, "end"];
  return (
    <text x={x} y={y} text-anchor={anchor}>
      {ZONE_LABELS[label][0]}
    </text>
  );
}

function ReadingOrder({ zones }: { zones: readonly ZoneView[] }): VNode {
  const stops = zones.map(({ left, top }) => [left - 7, top + 4] as const);
  return (
    <g class="order">
      <polyline points={stops.join(" ")} />
      {stops.map(([x, y], index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <circle r="5" />
          <text y="2">{index + 1}</text>
        </g>
      ))}
    </g>
  );
}
