export interface SparqlToken {
  /** A `name` has a prefix. A `word` is a keyword or a built-in function, and its text is in lower case. */
  readonly kind: "iri" | "string" | "variable" | "name" | "word" | "operand" | "punctuation";
  readonly text: string;
  readonly start: number;
}

const LETTER = String.raw`A-Za-z\xc0-\u1fff\u200c-\u2fef\u3001-\ufefe\uff00-\uffff`;
const IN_VARIABLE = String.raw`\w\xb7${LETTER}`;
const IN_LOCAL_NAME = String.raw`(?:[${IN_VARIABLE}:%-]|\\.)`;
/** The terminals of SPARQL 1.1, section 19.8. The first that matches is taken. */
const TERMINALS = Object.entries({
  space: String.raw`\s+|#[^\n\r]*`,
  iri: String.raw`<[^\0- <>"{}|^\x60]*>`,
  string: ['"', "'"]
    .map((q) => String.raw`${q}{3}[^]*?(?<!\\)(?:\\\\)*${q}{3}|${q}[^${q}\\\n\r]*(?:\\.[^${q}\\\n\r]*)*${q}?`)
    .join("|"),
  variable: `[?$][${IN_VARIABLE}]+`,
  name: String.raw`(?:[_${LETTER}][${IN_VARIABLE}.-]*)?(?<!\.):(?:${IN_LOCAL_NAME}(?:\.*${IN_LOCAL_NAME})*)?`,
  word: String.raw`[A-Za-z][\w-]*`,
  operand: String.raw`@[A-Za-z][A-Za-z\d-]*|\d+(?:\.\d+)?(?:[eE][+-]?\d+)?`,
  punctuation: "!=|[^]",
});
const TOKEN = new RegExp(TERMINALS.map(([, pattern]) => `(${pattern})`).join("|"), "y");

/** What stands between a pair of brackets. */
interface BracketScope {
  readonly isExpression: boolean;
  /** Which of the round brackets in it hold an expression, and not a path, a list or a row of values. */
  expressions: "all" | "next" | "none";
}

/** Splits a query as a parser would, without its comments. It takes any text, such as a store's own dialect. */
export function tokensOf(sparql: string): SparqlToken[] {
  const tokens: SparqlToken[] = [];
  const scopes: BracketScope[] = [{ isExpression: false, expressions: "all" }];
  for (let start = 0; start < sparql.length; ) {
    TOKEN.lastIndex = start;
    const match = TOKEN.exec(sparql)!;
    let [text, kind] = [match[0], TERMINALS[match.indexOf(match[0], 1) - 1]![0]];
    // As in `?a<?b&&?c>0`.
    if (kind === "iri" && scopes.at(-1)!.isExpression && endsOperand(tokens.at(-1)!))
      [text, kind] = ["<", "punctuation"];
    if (kind === "word") text = text.toLowerCase();
    if (kind !== "space") tokens.push({ kind: kind as SparqlToken["kind"], text, start });
    follow(scopes, text);
    start += text.length;
  }
  return tokens;
}

function endsOperand({ kind, text }: SparqlToken): boolean {
  return kind === "word" || kind === "punctuation" ? ["true", "false", ")", "}"].includes(text) : true;
}

function follow(scopes: BracketScope[], text: string): void {
  const scope = scopes.at(-1)!;
  if (text === "select") scope.expressions = "all";
  else if (text === "filter" || text === "bind") scope.expressions = "next";
  else if (text === "values") scope.expressions = "none";
  else if (text === "(" || text === "{") {
    const isExpression = text === "(" && scope.expressions !== "none";
    if (scope.expressions === "next") scope.expressions = "none";
    scopes.push({ isExpression, expressions: isExpression ? "all" : "none" });
  } else if ((text === ")" || text === "}") && scopes.length > 1) scopes.pop();
}
