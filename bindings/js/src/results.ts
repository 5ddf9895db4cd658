// For each kind of result in the table, how the answer of a call becomes a value.

import { CALL, ITEM } from "./layout.js";
import { getShape } from "./shapes.js";
import type * as types from "./types.js";
import { copyOut, getF64, getText, getU32, getWord } from "./wasm.js";

export type Take<T> = (call: number) => T;

const item = (call: number, place: number): number => call + CALL.items + place * ITEM.size;
const count: Take<number> = (call) => getU32(call + CALL.count);
const list: Take<number> = (call) => getU32(call + CALL.list);

export const number = (call: number, place = 0): number => getF64(item(call, place));
export const boolean = (call: number, place = 0): boolean => number(call, place) !== 0;
export const word = (call: number, place = 0): string =>
  getWord(getU32(item(call, place) + ITEM.word));
export const point = (call: number, place = 0): types.Point => ({
  x: number(call, place),
  y: number(call, place + 1),
});

export const slope: Take<number | string> = (call) =>
  getU32(item(call, 0) + ITEM.word) ? word(call) : number(call);

export const status: Take<string | null> = (call) => (boolean(call) ? null : word(call, 1));

export const segment: Take<types.Segment> = (call) => ({ a: point(call), b: point(call, 2) });

export const rect: Take<types.Rect> = (call) => ({ min: point(call), max: point(call, 2) });

export const intersection: Take<types.Intersection> = (call) => ({
  kind: word(call) as types.Intersection["kind"],
  points: [1, 3].filter((place) => place < count(call)).map((place) => point(call, place)),
});

export const push: Take<types.Push> = (call) => ({
  touches: boolean(call),
  depth: number(call, 1),
  normal: point(call, 2),
});

export const launch: Take<types.Launch> = (call) => ({
  reaches: boolean(call),
  groundSpeed: number(call, 1),
  upSpeed: number(call, 2),
  pitch: number(call, 3),
  time: number(call, 4),
});

export const contact: Take<types.Contact> = (call) => ({
  kind: word(call) as types.Contact["kind"],
  index: number(call, 1) | 0,
  t: number(call, 2),
  center: point(call, 3),
  point: point(call, 5),
  normal: point(call, 7),
});

export const meeting: Take<types.Meeting> = (call) => ({
  reaches: boolean(call),
  time: number(call, 1),
  point: point(call, 2),
});

export const pose: Take<types.Pose> = (call) => ({
  center: point(call),
  facing: number(call, 2),
  arrived: boolean(call, 3),
});

export const motion: Take<types.Motion> = (call) => ({
  center: point(call),
  velocity: point(call, 2),
  contacts: number(call, 4),
});

export const random: Take<types.Random> = (call) => ({
  high: getU32(call + CALL.random + 4),
  low: getU32(call + CALL.random),
});

export const shape: Take<types.Shape> = (call) => getShape(call + CALL.shape);

export const vertices: Take<Float32Array> = (call) =>
  copyOut(Float32Array, list(call), 2 * count(call));

export const cells: Take<Int32Array> = (call) => copyOut(Int32Array, list(call), 2 * count(call));

export const locations: Take<Uint8Array> = (call) => copyOut(Uint8Array, list(call), count(call));

export const text: Take<string> = (call) => getText(list(call), count(call));
