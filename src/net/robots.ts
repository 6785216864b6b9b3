interface RobotsRule {
  readonly allows: boolean;
  readonly pattern: string;
}

interface RobotsGroup {
  readonly agents: string[];
  readonly rules: RobotsRule[];
  delay: number;
}

/** What a robots.txt asks of one crawler, by RFC 9309. */
export class Robots {
  readonly #rules: RobotsRule[];
  /** The seconds of its `Crawl-delay`, which the RFC leaves to crawlers. */
  readonly delay: number;

  constructor(text: string, agent: string) {
    const all = parseGroups(text);
    const named = all.filter(({ agents }) => agents.includes(agent.toLowerCase()));
    const groups = named.length > 0 ? named : all.filter(({ agents }) => agents.includes("*"));
    this.#rules = groups
      .flatMap(({ rules }) => rules.filter(({ pattern }) => pattern))
      .sort((a, b) => b.pattern.length - a.pattern.length || Number(b.allows) - Number(a.allows));
    this.delay = groups.reduce((longest, { delay }) => Math.max(longest, delay), 0);
  }

  allows({ href, origin }: URL): boolean {
    const path = canonical(href.slice(origin.length).replace(/[*$]/g, escaped));
    return path === "/robots.txt" || (this.#rules.find(({ pattern }) => matches(pattern, path))?.allows ?? true);
  }
}

function parseGroups(text: string): RobotsGroup[] {
  let group: RobotsGroup = { agents: [], rules: [], delay: 0 };
  const groups = [group];
  for (const line of text.split(/[\r\n]+/)) {
    const [, name = "", rest = ""] = /^\s*([\w-]+)\s*:([^#]*)/.exec(line) ?? [];
    const [key, value] = [name.toLowerCase(), rest.trim()];
    if (key === "user-agent") {
      // Only a rule ends a run of agents. `Sitemap` and the like do not.
      if (group.rules.length > 0) {
        group = { agents: [], rules: [], delay: 0 };
        groups.push(group);
      }
      group.agents.push(/^(\*(?!\S)|[\w-]*)/.exec(value)![0].toLowerCase());
    } else if (key === "allow" || key === "disallow") {
      group.rules.push({ allows: key === "allow", pattern: canonical(value.replace(/\$(?!$)/g, escaped)) });
    } else if (key === "crawl-delay") group.delay = Number(value) || 0;
  }
  return groups;
}

function escaped(text: string): string {
  return Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");
}

/** One spelling for each octet. It stays escaped where it is not printable ASCII, or would mean something else bare. */
function canonical(path: string): string {
  const query = path.indexOf("?");
  return path.replace(/%(\p{AHex}{2})|%|[^!-~]/gu, (found: string, hex: string | undefined, at: number) => {
    if (!hex) return escaped(found);
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    const special = query >= 0 && at > query ? /[^!-~]|[%*$]/ : /[^!-~]|[%*$/?]/;
    return special.test(character) ? found.toUpperCase() : character;
  });
}

/** The first place that fits each piece is always the best, so nothing is tried twice. */
function matches(pattern: string, path: string): boolean {
  // The path's own `$` are escaped, so this one stands for its end.
  const text = `${path}$`;
  let at = 0;
  return pattern.split("*").every((piece, index) => {
    const found = index > 0 ? text.indexOf(piece, at) : text.startsWith(piece) ? 0 : -1;
    at = found + piece.length;
    return found >= 0;
  });
}
