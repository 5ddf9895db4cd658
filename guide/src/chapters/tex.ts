import type { Point } from "../library.ts";
import { rounded } from "../text.ts";

type Part = string | number | Point;

function write(part: Part): string {
  if (typeof part === "string") return part;
  if (typeof part === "number") return rounded(part);
  return String.raw`{(${rounded(part.x, 1)},\ ${rounded(part.y, 1)})}`;
}

/** A line of TeX with the scene's numbers and points in it. */
export function tex(source: TemplateStringsArray, ...parts: Part[]): string {
  return String.raw(source, ...parts.map(write));
}

/** A number that may follow an operator: a negative one gets parentheses. */
export function term(value: number, digits = 2): string {
  const text = rounded(value, digits);
  return text.startsWith("−") ? `{(${text})}` : text;
}

export function words(text: string): string {
  return String.raw`\text{${text}}`;
}
