import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { serve } from "../server/support.ts";
import { fixture } from "../support/cli.ts";

/** `ontomark serve` on a workspace, with the calls that the studio would make. */
export async function serveStudio(workspace) {
  const server = await serve(["--workspace", workspace]);
  const [, entrance, token] = await vi.waitUntil(() => /studio is at (\S+#token=(\S+))/.exec(server.log()));
  const post = (route, input = {}) =>
    server.fetch(`/studio/api/${route}`, {
      method: "POST",
      headers: { "Ontomark-Studio": token },
      body: input instanceof FormData ? input : JSON.stringify(input),
    });
  const call = async (route, input) => (await post(route, input)).json();
  async function settled() {
    let overview = await call("overview");
    while (overview.work.length > 0) overview = await call("overview", { after: overview.revision });
    return overview;
  }
  return { ...server, entrance, post, call, settled };
}

/** A fixture talk with other tags and labels. */
export function redesigned(name) {
  return readFileSync(fixture("talks/pages", name), "utf8")
    .replace(/<h1>(.*?)<\/h1>/, '<div class="headline">$1</div>')
    .replace(/<dt>Date<\/dt>\s*<dd>(.*?)<\/dd>/, '<p class="when">On <em>$1</em></p>');
}
