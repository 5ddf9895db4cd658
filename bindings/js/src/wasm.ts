// The WebAssembly instance, and memory in it that lasts for one call from JavaScript.

import type { Exports } from "./generated/exports.js";

interface Host {
  process?: { getBuiltinModule?(name: string): { readFileSync(url: URL): BufferSource } };
}

async function load(url: URL): Promise<BufferSource> {
  // Node cannot fetch a file, and an import of node:fs would trouble bundlers.
  const files = url.protocol === "file:" && (globalThis as Host).process?.getBuiltinModule?.("fs");
  if (files) return files.readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

const bytes = await load(new URL("./hitzone.wasm", import.meta.url));

export const wasm = (await WebAssembly.instantiate(bytes)).instance.exports as unknown as Exports;

let currentView = new DataView(wasm.memory.buffer);
let currentBytes = new Uint8Array(wasm.memory.buffer);

/** Valid until the memory next grows, which empties every view of it. */
export function view(): DataView {
  if (currentBytes.length === 0) {
    currentView = new DataView(wasm.memory.buffer);
    currentBytes = new Uint8Array(wasm.memory.buffer);
  }
  return currentView;
}

export const getU32 = (at: number): number => view().getUint32(at, true);
export const getI32 = (at: number): number => view().getInt32(at, true);
export const getF32 = (at: number): number => view().getFloat32(at, true);
export const getF64 = (at: number): number => view().getFloat64(at, true);
export const setU32 = (at: number, value: number): void => view().setUint32(at, value, true);
export const setF32 = (at: number, value: number): void => view().setFloat32(at, value, true);
export const setF64 = (at: number, value: number): void => view().setFloat64(at, value, true);

export interface ArrayType<T> {
  new (buffer: ArrayBuffer, offset?: number, length?: number): T;
  BYTES_PER_ELEMENT: number;
}

/** A window on the memory, never to be handed to a user. */
export function window<T>(Type: ArrayType<T>, at: number, length: number): T {
  return new Type(wasm.memory.buffer, at, length);
}

export function copyOut<T>(Type: ArrayType<T>, at: number, length: number): T {
  return new Type(wasm.memory.buffer.slice(at, at + length * Type.BYTES_PER_ELEMENT));
}

const decoder = new TextDecoder();
export const getText = (at: number, length: number): string =>
  decoder.decode(window(Uint8Array, at, length));

const words = new Map<number, string>();

/** A constant C string. */
export function getWord(at: number): string {
  let word = words.get(at);
  if (word === undefined) {
    word = getText(at, new Uint8Array(wasm.memory.buffer, at).indexOf(0));
    words.set(at, word);
  }
  return word;
}

/** The names of the running calls. There are several where a user's getter calls the library. */
const callers: string[] = [];

/** Runs one public function, and frees what it reserved. */
export function scoped<T>(caller: string, body: () => T): T {
  callers.push(caller);
  try {
    return body();
  } finally {
    callers.pop();
    if (callers.length === 0) wasm.release();
  }
}

export function fail(Type: new (message: string) => Error, name: string, cause: string): never {
  throw new Type(`${callers.at(-1)}: ${name && name + ": "}${cause}`);
}

export const statusMessage = (status: number): string =>
  getWord(wasm.hitzone_status_message(status));

export function check(status: number, name: string): void {
  if (status) fail(RangeError, name, statusMessage(status));
}

export const allocated = (at: number): number => at >>> 0 || fail(RangeError, "", "out of memory");

export const reserve = (size: number): number => allocated(size < 2 ** 31 ? wasm.reserve(size) : 0);

export function reserveZeros(size: number): number {
  const at = reserve(size);
  view();
  currentBytes.fill(0, at, at + size);
  return at;
}

/** A list in the memory. */
export interface List {
  at: number;
  count: number;
}

/** Calls a function that fills a buffer as snprintf does, and again where the guess was short. */
export function fillList(
  itemSize: number,
  guess: number,
  limit: number,
  fill: (at: number, capacity: number) => number,
): List {
  for (let capacity = Math.min(guess, limit); ;) {
    const at = reserve(capacity * itemSize);
    const count = Math.min(fill(at, capacity) >>> 0, limit);
    if (count <= capacity) return { at, count };
    capacity = count;
  }
}
