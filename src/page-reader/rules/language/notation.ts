import { OntomarkError } from "../../../errors.ts";

const QUOTED = "'(?:[^']|'')*'";
const TERM = `${QUOTED}|<(?:${QUOTED}|[^'>])+>|[$^]|[\\w:.-]+`;
const STEP = new RegExp(`\\s*(\\w+)\\(((?:${QUOTED}|[^')])*)\\)(?:\\*([1-9]\\d{0,3}))?\\s*`, "y");

export interface WrittenStep {
  readonly name: string;
  readonly argument: string;
  readonly times: number;
}

export function quote(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function unquote(notation: string): string {
  return notation.startsWith("'") ? notation.slice(1, -1).replaceAll("''", "'") : notation;
}

/** An attribute's name or value, in quotes if it needs them. */
export function writeName(name: string): string {
  return /^[\w:.-]+$/.test(name) ? name : quote(name);
}

export function writeTag(name: string, attribute?: string, value?: string): string {
  if (attribute === undefined) return `<${name}>`;
  if (value === undefined) return `<${name} ${attribute}>`;
  return `<${name} ${attribute}=${writeName(value)}>`;
}

export function writeStep(name: string, argument = "", times = 1): string {
  return `${name}(${argument})${times > 1 ? `*${times}` : ""}`;
}

export function splitSteps(rule: string): WrittenStep[] {
  const steps: WrittenStep[] = [];
  for (let at = 0; at < rule.length; at = STEP.lastIndex) {
    STEP.lastIndex = at;
    const match = STEP.exec(rule);
    if (!match) throw new OntomarkError("bad-rule", `Expected a step such as SkipTo(<b>) at "${rule.slice(at)}".`);
    steps.push({ name: match[1]!, argument: match[2]!.trim(), times: Number(match[3] ?? 1) });
  }
  return steps;
}

export function splitTerms(landmark: string): string[] {
  return landmark.match(new RegExp(`${TERM}|\\S+`, "g")) ?? [];
}
