import { type Point, shortest } from "../library.ts";
import type { Output, Ref, Script, Shown, Statement } from "./script.ts";

const LINE = 88;
const DECIMAL = new Intl.NumberFormat("en", { useGrouping: false, maximumFractionDigits: 20 });

export function snake(name: string): string {
  return name.replace(/[A-Z]|1d/g, (part) => `_${part.toLowerCase()}`);
}

export function pascal(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function isPoint(value: unknown): value is Point {
  return typeof value === "object" && value !== null && "x" in value;
}

/** A number as source code: short, and with no exponent, which JASS lacks. */
export function literal(value: number): string {
  return DECIMAL.format(shortest(value));
}

export function literals(...values: number[]): string {
  return values.map(literal).join(", ");
}

/** What the code prints before a result. */
export function outputName({ name, part }: Ref): string {
  return part ? `${name}.${part}` : name;
}

export function plain(value: Shown, digits: number): string {
  if (isPoint(value)) return `${plain(value.x, digits)} ${plain(value.y, digits)}`;
  return String(typeof value === "number" ? Number(value.toFixed(digits)) : value);
}

/** A list on one line where it fits, else packed into indented lines. */
export function list(open: string, items: string[], close: string, indent = "    "): string {
  const whole = `${open}${items.join(", ")}${close}`;
  if (whole.length <= LINE) return whole;
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && last.length + item.length + 2 <= LINE) lines[lines.length - 1] = `${last} ${item},`;
    else lines.push(`${indent}${item},`);
  }
  return [open, ...lines, close].join("\n");
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "    ");
}

/** The statements, then a line for each result with its value in a comment. */
export function body(
  script: Script,
  statement: (it: Statement) => string,
  print: (ref: Ref<Shown>) => string,
  comment: string,
): string {
  const printed = ({ ref, digits }: Output): string =>
    `${print(ref)} ${comment} ${plain(ref.value, digits)}`;
  const statements = script.statements.map(statement).filter(Boolean);
  return [...statements, "", ...script.outputs.map(printed)].join("\n");
}
