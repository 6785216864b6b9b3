import type { VNode } from "preact";
import type { ResultTerm } from "../../../index.ts";
import { localName } from "../../../rdf/vocabulary.ts";
import type { DescribedResource } from "../api.ts";
import { linkTo } from "../shell/route.ts";
import { clipped, keyName } from "../wording.ts";

interface GraphEdge {
  readonly property: string;
  readonly text: string;
  /** Where a click leads. */
  readonly iri?: string;
}

const OF_ONE_PROPERTY = 6;
const ROW = 38;
const [NODE, GAP] = [250, 170];

/** What links to a resource on its left, and what it says and links to on its right. */
export function LinkPicture({ resource: { iri, triples, incoming, labels } }: { resource: DescribedResource }): VNode {
  const nameOf = (name: string): string =>
    labels[name] ?? (/^urn:ontomark:document:\w+$/.test(name) ? "Its document" : localName(name));
  const linkOf = (property: ResultTerm, { type, value }: ResultTerm): GraphEdge => ({
    property: keyName(localName(property.value)),
    ...(type === "uri" ? { text: nameOf(value), iri: value } : { text: value }),
  });
  const left = abridged(incoming.map(({ s, p }) => linkOf(p, s)));
  const right = abridged(triples.filter(({ s }) => s.value === iri).map(({ p, o }) => linkOf(p, o)));
  const height = ROW * Math.max(left.length, right.length, 3);
  const start = left.length > 0 ? NODE + GAP : 0;
  const width = start + NODE + (right.length > 0 ? GAP + NODE : 0);

  function side(links: readonly GraphEdge[], isLeft: boolean): VNode[] {
    const [from, to] = isLeft ? [start, NODE] : [start + NODE, start + NODE + GAP];
    const bend = from + 0.35 * (to - from);
    return links.map((link, index) => {
      const y = height / 2 + ROW * (index - (links.length - 1) / 2);
      const node = <Node x={isLeft ? 0 : to} y={y} text={link.text} kind={link.iri ? "thing" : "literal"} />;
      return (
        <g key={index}>
          <path d={`M${from} ${height / 2} C${bend} ${height / 2} ${from} ${y} ${bend} ${y} H${to}`} />
          <text class="property" x={to + (isLeft ? 8 : -8)} y={y - 5} text-anchor={isLeft ? "start" : "end"}>
            {clipped(link.property, 20)}
          </text>
          {link.iri ? <a href={linkTo("explore", { tab: "links", iri: link.iri })}>{node}</a> : node}
        </g>
      );
    });
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a picture whose links must stay within reach
    <svg
      class="links"
      role="group"
      aria-label={`The links of ${nameOf(iri)}`}
      viewBox={`-2 0 ${width + 4} ${height}`}
      style={{ maxWidth: `${width * 1.1}px` }}
    >
      {side(left, true)}
      <Node x={start} y={height / 2} text={nameOf(iri)} kind="centre" />
      {side(right, false)}
    </svg>
  );
}

function Node({ x, y, text, kind }: { x: number; y: number; text: string; kind: string }): VNode {
  return (
    <g class={kind} transform={`translate(${x} ${y})`}>
      <title>{text}</title>
      <rect y="-14" width={NODE} height="28" rx={kind === "literal" ? 4 : 14} />
      <text x="12" y="4">
        {clipped(text, kind === "centre" ? 29 : 32)}
      </text>
    </g>
  );
}

function abridged(links: readonly GraphEdge[]): GraphEdge[] {
  return [...Map.groupBy(links, ({ property }) => property)]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([property, same]) =>
      same.length > OF_ONE_PROPERTY + 1
        ? [...same.slice(0, OF_ONE_PROPERTY), { property, text: `and ${same.length - OF_ONE_PROPERTY} more` }]
        : same,
    );
}
