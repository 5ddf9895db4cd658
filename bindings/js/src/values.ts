// Checks what a user passed, and copies lists of it into the memory.

import { MAX_COUNT, type Point } from "./types.js";
import { fail, getF32, getWord, reserve, wasm, window, type List } from "./wasm.js";

export type Fields = Record<string, unknown>;

export function expected(what: string, value: unknown, name: string): never {
  const got = typeof value === "string" ? `"${value.slice(0, 32)}"` : typeof value;
  return fail(TypeError, name, `expected ${what}, got ${value === null ? null : got}`);
}

export const object = (value: unknown, name: string, what = "an object"): Fields =>
  typeof value === "object" && value ? (value as Fields) : expected(what, value, name);

export const number = (value: unknown, name: string, field = ""): number =>
  typeof value === "number"
    ? value
    : expected("a number", value, field ? `${name}.${field}` : name);

export function point(value: unknown, name: string): Point {
  const { x, y } = object(value, name, "a point {x, y}");
  return { x: number(x, name, "x"), y: number(y, name, "y") };
}

export const getPoint = (at: number): Point => ({ x: getF32(at), y: getF32(at + 4) });

export function checkFault(fault: number, name: string): void {
  if (fault) fail(RangeError, name, getWord(fault));
}

export function validPoint(value: unknown, name: string): Point {
  const { x, y } = point(value, name);
  checkFault(wasm.coordinate_fault(x) || wasm.coordinate_fault(y), name);
  return { x, y };
}

/** JavaScript's bit operators make a mask negative where its top bit is set. */
export const LEAST_MASK = -(2 ** 31);

const isWhole = (value: unknown, least: number): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value < 2 ** 32;

export function whole(value: unknown, name: string, least = 0): number {
  if (isWhole(value, least)) return value;
  const cause = `expected a whole number from ${least} to 4294967295`;
  return fail(RangeError, name, `${cause}, got ${number(value, name)}`);
}

export const mask = (value: unknown, name: string): number => whole(value ?? 0, name, LEAST_MASK);

/** The place of a word among the choices. Left out, it is the first. */
export function choice(value: unknown, name: string, words: readonly string[]): number {
  const place = words.indexOf((value ?? words[0]) as string);
  return place >= 0 ? place : expected(`"${words.join('" or "')}"`, value, name);
}

export function array(value: unknown, name: string, most = MAX_COUNT): ArrayLike<unknown> {
  const { length } = object(value, name, "an array");
  if (!isWhole(length, 0)) expected("an array", value, name);
  if (length > most) fail(RangeError, name, `more than ${most} items`);
  return value as ArrayLike<unknown>;
}

function copyIn(values: Float32Array | Uint32Array): number {
  const at = reserve(values.byteLength);
  if (values instanceof Float32Array) window(Float32Array, at, values.length).set(values);
  else window(Uint32Array, at, values.length).set(values);
  return at;
}

export function putFloats(values: ArrayLike<unknown>, count: number, name: string): number {
  if (values instanceof Float32Array) return copyIn(values.subarray(0, count));
  const floats = new Float32Array(count);
  for (let i = 0; i < count; i++) {
    const value = values[i];
    floats[i] = typeof value === "number" ? value : number(value, `${name}[${i}]`);
  }
  return copyIn(floats);
}

export function putWholes(
  values: ArrayLike<unknown>,
  count: number,
  name: string,
  least = 0,
): number {
  if (values instanceof Uint32Array) return copyIn(values.subarray(0, count));
  const wholes = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const value = values[i];
    wholes[i] = isWhole(value, least) ? value : whole(value, `${name}[${i}]`, least);
  }
  return copyIn(wholes);
}

export function putIndices(value: unknown, name: string, least = 0): List {
  const values = array(value, name);
  return { at: putWholes(values, values.length, name, least), count: values.length };
}

/** Copies in items of `width` numbers each: flat ones, or objects that `flatten` takes apart. */
export function putTuples(
  value: unknown,
  name: string,
  width: number,
  flatten: (item: unknown, name: string) => number[],
): List {
  const items = array(value, name, MAX_COUNT * width);
  const { length } = items;
  if (typeof items[0] !== "object") {
    if (length % width) fail(RangeError, name, `${length} numbers is no multiple of ${width}`);
    return { at: putFloats(items, length, name), count: length / width };
  }
  const floats = new Float32Array(length * width);
  for (let i = 0; i < length; i++) floats.set(flatten(items[i], `${name}[${i}]`), i * width);
  return { at: copyIn(floats), count: length };
}

export function flattenPoint(value: unknown, name: string): number[] {
  const { x, y } = point(value, name);
  return [x, y];
}

export const putPoints = (value: unknown, name: string): List =>
  putTuples(value, name, 2, flattenPoint);
