import type { VNode } from "preact";
import type { ResultTerm } from "../../../index.ts";
import { localName } from "../../../rdf/vocabulary.ts";
import type { QueryAnswer } from "../api.ts";
import { linkTo } from "../shell/route.ts";
import { clipped, counted } from "../wording.ts";

const MOST_ROWS = 500;

export function Answer({ answer: { turtle, boolean, head, results } }: { answer: QueryAnswer }): VNode {
  if (!results) return <pre role="status">{turtle ?? (boolean ? "Yes" : "No")}</pre>;
  const { bindings } = results;
  const names = head?.vars ?? [];
  return (
    <>
      <p class="hint" role="status">
        {counted(bindings.length, "result")}
        {bindings.length > MOST_ROWS && `, of which the first ${MOST_ROWS} are shown`}
      </p>
      <div class="table plain">
        <table aria-label="Results">
          <thead>
            <tr>
              {names.map((name) => (
                <th scope="col" key={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {bindings.slice(0, MOST_ROWS).map((row) => (
              <tr key={row}>
                {names.map((name) => (
                  <td key={name}>{row[name] && <Term {...row[name]} />}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function Term({ type, value }: ResultTerm): VNode {
  if (type !== "uri") return <>{clipped(value, 300)}</>;
  return (
    <a href={linkTo("explore", { tab: "links", iri: value })} title={value}>
      {clipped(localName(value), 60)}
    </a>
  );
}
