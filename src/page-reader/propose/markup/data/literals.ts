import { createRequire } from "node:module";
import type {
  AnyNode,
  CallExpression,
  Literal,
  NewExpression,
  ObjectExpression,
  Options,
  TemplateElement,
  UnaryExpression,
} from "acorn";
import { once } from "../../../../text/patterns.ts";
import { type Code, type DataNode, type DataObject, DEEPEST, isScalar, type Scalar } from "./nodes.ts";

/** A literal in a script, named by the variable that it is assigned to or by the call that it is passed to. */
export type NamedLiteral = readonly [name: string, node: DataNode];

/** The values of a function's parameters. */
type Bindings = ReadonlyMap<string, DataNode | undefined>;

/** In characters. A syntax tree takes some fifty times the memory of its code. */
const LONGEST_CODE = 8_000_000;
const OPTIONS: Options = { ecmaVersion: "latest", allowImportExportEverywhere: true, allowAwaitOutsideFunction: true };
const ESCAPE =
  /\\(?:u\{([\da-f]+)\}|u[\da-f]{4}|x[\da-f]{2}|[0-3][0-7]{0,2}|[4-7][0-7]?|(\r\n?|[\n\u2028\u2029])|.)/gis;
const GLOBAL = /^(?:window|self|globalThis)\./;
const LONGEST_NAME = 40;

export const JSON_OPENING: RegExp = /^\s*(?:\{\s*"|\[\s*[{["])/;

const acorn = once((): typeof import("acorn") => createRequire(import.meta.url)("acorn"));

/** The JSON that starts at an offset. It may have comments, trailing commas, and raw line breaks in its strings. */
export function readJson(code: Code, offset = 0, depth = 0): DataNode | undefined {
  const parse = (text: string): AnyNode | undefined =>
    parsed(text, () => acorn().parseExpressionAt(text, offset, OPTIONS));
  const syntax = parse(code.text) ?? parse(code.text.replace(/[\n\r]/g, " "));
  return syntax && new LiteralReader(code).read(syntax, depth);
}

/** The literals of a script, in its order. The script is only parsed, and whatever it would compute is left out. */
export function readScript(code: Code): NamedLiteral[] {
  const program = parsed(code.text, () => acorn().parse(code.text, OPTIONS));
  const reader = new LiteralReader(code);
  const literals: NamedLiteral[] = [];
  const pending: AnyNode[] = program ? [program] : [];
  for (let syntax = pending.pop(); syntax; syntax = pending.pop()) {
    for (const [name, value] of namedValues(syntax)) {
      const node = name && reader.read(value, 0);
      if (node) literals.push([name.replace(GLOBAL, ""), node]);
    }
    const children = Object.values(syntax).flat();
    for (const child of children.reverse()) if (typeof child?.type === "string") pending.push(child);
  }
  return literals;
}

/** Code that is broken, or nested too deeply for the parser, holds no data. */
function parsed(text: string, parse: () => AnyNode): AnyNode | undefined {
  try {
    return text.length <= LONGEST_CODE ? parse() : undefined;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

function namedValues(syntax: AnyNode): [string | undefined, AnyNode][] {
  if (syntax.type === "VariableDeclarator") return syntax.init ? [[nameOf(syntax.id), syntax.init]] : [];
  if (syntax.type === "AssignmentExpression") return [[nameOf(syntax.left), syntax.right]];
  if (syntax.type !== "CallExpression" && syntax.type !== "NewExpression") return [];
  const name = callName(syntax);
  const isData = (argument: AnyNode): boolean => /^(?:Object|Array|Call)Expression$/.test(argument.type);
  return syntax.arguments.filter(isData).map((argument) => [name, argument]);
}

/** The words that a call starts with say what its data is, as in `gtag("event", "view_item", {…})`. */
function callName(call: CallExpression | NewExpression): string | undefined {
  const callee = nameOf(call.callee);
  const words = call.arguments.slice(0, 2).map((argument) => argument.type === "Literal" && argument.value);
  const telling = words.filter((word) => typeof word === "string" && word.length <= LONGEST_NAME && !/\d/.test(word));
  return callee && [callee, ...telling].join(" ");
}

function nameOf(syntax: AnyNode, depth = 0): string | undefined {
  if (depth > DEEPEST) return undefined;
  if (syntax.type === "Identifier") return syntax.name;
  if (syntax.type === "Literal") return String(syntax.value);
  if (syntax.type === "ThisExpression") return "this";
  if (syntax.type === "AssignmentExpression") return nameOf(syntax.left, depth + 1);
  if (syntax.type === "CallExpression") return nameOf(syntax.callee, depth + 1);
  if (syntax.type !== "MemberExpression") return undefined;
  const [object, property] = [nameOf(syntax.object, depth + 1), nameOf(syntax.property, depth + 1)];
  return object && property && `${object}.${property}`;
}

class LiteralReader {
  constructor(
    private readonly code: Code,
    private readonly bindings: Bindings = new Map(),
  ) {}

  read(syntax: AnyNode | null | undefined, depth: number): DataNode | undefined {
    if (!syntax || depth > DEEPEST) return undefined;
    switch (syntax.type) {
      case "Literal":
        return this.literal(syntax, depth);
      case "TemplateLiteral":
        return syntax.expressions.length === 0 ? this.template(syntax.quasis[0]!, depth) : undefined;
      case "Identifier":
        return this.bindings.get(syntax.name);
      case "UnaryExpression":
        return this.unary(syntax, depth);
      case "ArrayExpression":
        // A member that is no data keeps its place.
        return syntax.elements.map((member) => this.read(member, depth + 1) ?? []);
      case "SequenceExpression":
        return syntax.expressions.map((member) => this.read(member, depth + 1) ?? []);
      case "ObjectExpression":
        return this.object(syntax, depth);
      case "LogicalExpression":
        return this.read(syntax.left, depth + 1) ?? this.read(syntax.right, depth + 1);
      case "CallExpression":
        return this.call(syntax, depth);
      default:
        return undefined;
    }
  }

  private object(syntax: ObjectExpression, depth: number): DataObject {
    const object: DataObject = new Map();
    for (const property of syntax.properties) {
      if (property.type !== "Property" || property.computed) continue;
      const value = this.read(property.value, depth + 1);
      if (value) object.set(nameOf(property.key)!, value);
    }
    return object;
  }

  private unary(syntax: UnaryExpression, depth: number): Scalar | undefined {
    const operand = this.read(syntax.argument, depth + 1);
    if (!operand || !isScalar(operand) || !operand.isNumber) return undefined;
    // Minifiers write true as !0.
    if (syntax.operator === "!") return this.scalar(String(!Number(operand.text)), syntax);
    return syntax.operator === "-" ? this.scalar(`-${operand.text}`, syntax, true) : undefined;
  }

  private literal(syntax: Literal, depth: number): DataNode | undefined {
    const { value, raw = "", start, end } = syntax;
    if (typeof value === "string") return this.string(value, start + 1, end - 1, depth);
    if (typeof value === "boolean") return this.scalar(raw, syntax);
    if (typeof value !== "number") return undefined;
    return this.scalar(/^\d+(?:\.\d+)?$/.test(raw) ? raw : String(value), syntax, true);
  }

  private template({ value, start, end }: TemplateElement, depth: number): DataNode {
    return this.string(value.cooked ?? "", start, end, depth);
  }

  /** A string that holds JSON is read as JSON. */
  private string(text: string, start: number, end: number, depth: number): DataNode {
    const { code } = this;
    const scalar = { text, start, end, code };
    if (!JSON_OPENING.test(text) || !/[}\]]$/.test(text.trimEnd())) return scalar;
    const offsets = once(() => unescapedOffsets(code.text.slice(start, end)));
    const locate = (offset: number): number => code.locate(start + (offsets()[offset] ?? end - start));
    return readJson({ text, locate, attribute: code.attribute }, 0, depth + 1) ?? scalar;
  }

  /** Some serialisers write repeated values once, as the arguments of a function that returns the data. */
  private call({ callee, arguments: values }: CallExpression, depth: number): DataNode | undefined {
    if (/^(?:JSON\.parse|Object\.freeze)$/.test(nameOf(callee) ?? "")) return this.read(values[0], depth + 1);
    if (callee.type !== "FunctionExpression" && callee.type !== "ArrowFunctionExpression") return undefined;
    const { params, body } = callee;
    const result =
      body.type === "BlockStatement" ? body.body.find((one) => one.type === "ReturnStatement")?.argument : body;
    const bindings = params.map((name, index) => [nameOf(name) ?? "", this.read(values[index], depth + 1)] as const);
    return new LiteralReader(this.code, new Map(bindings)).read(result, depth + 1);
  }

  private scalar(text: string, { start, end }: AnyNode, isNumber = false): Scalar {
    return { text, isNumber, start, end, code: this.code };
  }
}

/** For each offset in a string's value, the offset in how it is written. */
function unescapedOffsets(written: string): number[] {
  const offsets: number[] = [];
  let next = 0;
  for (const { 0: sequence, 1: codePoint, 2: lineBreak, index } of written.matchAll(ESCAPE)) {
    while (next < index) offsets.push(next++);
    if (!lineBreak) offsets.push(index);
    if (codePoint && Number.parseInt(codePoint, 16) > 0xffff) offsets.push(index);
    next += sequence.length;
  }
  while (next < written.length) offsets.push(next++);
  return offsets;
}
