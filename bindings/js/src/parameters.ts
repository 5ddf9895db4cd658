// For each kind of parameter in the table, how a value becomes an argument of a call.

import { Handle } from "./handle.js";
import { ARGUMENT, CALL } from "./layout.js";
import { putShape } from "./shapes.js";
import * as values from "./values.js";
import { reserve, setF64, setU32, window, type List } from "./wasm.js";

export type Put = (at: number, value: unknown, name: string, call: number) => void;

function setList(at: number, list: List): void {
  setU32(at + ARGUMENT.data, list.at);
  setU32(at + ARGUMENT.count, list.count);
}

export const number: Put = (at, value, name) => setF64(at, values.number(value, name));

export const choice =
  (words: readonly string[]): Put =>
  (at, value, name) =>
    setF64(at, values.choice(value, name, words));

export const point: Put = (at, value, name) => {
  const { x, y } = values.point(value, name);
  setF64(at + ARGUMENT.x, x);
  setF64(at + ARGUMENT.y, y);
};

export const points: Put = (at, value, name) => setList(at, values.putPoints(value, name));

export const indices: Put = (at, value, name) => setList(at, values.putIndices(value, name));

export const text: Put = (at, value, name) => {
  if (typeof value !== "string") return values.expected("a string", value, name);
  const bytes = new TextEncoder().encode(value);
  const list = { at: reserve(bytes.length), count: bytes.length };
  window(Uint8Array, list.at, list.count).set(bytes);
  setList(at, list);
};

export const shape: Put = (at, value, name) => setU32(at + ARGUMENT.data, putShape(value, name));

export const handle: Put = (at, value, name) =>
  setU32(at + ARGUMENT.data, Handle.pointer(value as Handle, name));

export const random: Put = (_, value, name, call) => {
  const { high, low } = values.object(value, name, "the result of randomSeed");
  setU32(call + CALL.random, values.whole(low, `${name}.low`));
  setU32(call + CALL.random + 4, values.whole(high, `${name}.high`));
};
