// Checks that a binding has the whole library, and gives C's bits.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { choices, operations, root } from "../operations/table.js";
import { run } from "./helpers.js";

/** What a binding does by itself, or has no use for. docs/eval.md gives the reasons. */
const C_ONLY = [
  "status_message",
  "units_check",
  "prepared_shape",
  "backend_name",
  "backend_available",
  "crowd_set_backend",
];

const header = readFileSync(`${root}include/hitzone.h`, "utf8").replace(/\/\*[^]*?\*\//g, "");
export const boundNames = [...header.matchAll(/\bhitzone_(\w+)\(/g)]
  .map(([, name]) => name)
  .filter((name) => !C_ONLY.includes(name));

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const pick = (items) => items[Math.floor(random() * items.length)];
const times = (count, make) => Array.from({ length: count }, make).join(" ");

/** Small whole numbers make the degenerate cases. */
function real(scale) {
  const roll = random();
  if (roll < 0.004) return pick(["nan", "-1", "2e9", "5e9", "3e38", "1e39", "x", "", "1 1"]);
  if (roll < 0.02) return pick(["-0", "1e-42", "1e-20"]);
  return roll < 0.3 ? Math.floor(random() * 4) : Math.fround(random() * scale);
}

const size = () => real(60);
const signed = () => `${pick(["", "-"])}${real(100)}`;
const point = () => `${signed()} ${signed()}`;
const spread = () => pick([real(4), `${real(200)}deg`]);
const angle = () => pick(["", "-"]) + spread();
const count = () => pick([0, 1, 2, 3, 3, 4, 5, 6, 7, 9, 9, 200]);
const polygon = () =>
  `${pick(["", "nonzero"])} ${times(count(), point)} ${pick(["", `hole ${times(3, point)}`])}`;
const shape = () =>
  pick([
    () => `circle ${point()} ${size()}`,
    () => `ring ${point()} ${real(10)} ${size()}`,
    () => `capsule ${point()} ${point()} ${size()}`,
    () => `cone ${point()} ${size()} ${angle()} ${spread()}`,
    () => `box ${point()} ${size()} ${size()} ${angle()}`,
    () => `polygon ${polygon()}`,
  ])();
const list = (isLast, make, length = count()) => `${isLast ? "" : length} ${times(length, make)}`;
const seed = () => Math.floor(random() * 2 ** 32);

const WORDS = {
  NUMBER: () => pick([signed(), real(1)]),
  COORDINATE: signed,
  OFFSET: signed,
  ANGLE: angle,
  SPREAD: spread,
  SIZE: size,
  POSITIVE: () => pick([0, 5, 10, 33.25]),
  SEED: seed,
  RANDOM: seed,
  CORNERS: count,
  TIPS: count,
  POINT: point,
  VECTOR: point,
  POINTS: (isLast) => list(isLast, point),
  CURVE: () => times(pick([2, 3, 3, 4, 4]), point),
  INDICES: () => pick(["0", "1 3", "2 3 6"]),
  TEXT: shape,
  SHAPE: shape,
  ANY_SHAPE: shape,
  POLYGON: polygon,
  WALLS: () => list(false, () => times(2, point), pick([0, 1, 3, 8])),
};

function line({ name, parameters }) {
  const words = parameters.map(({ kind }, i) =>
    choices[kind]
      ? pick(["", "wrong", ...choices[kind]])
      : WORDS[kind](i === parameters.length - 1),
  );
  return [name, ...words].join(" ");
}

/** Each language words its errors and spells its numbers in its own way. */
function meaning(reply, isWhole) {
  if (reply.startsWith("error: ")) return "error";
  const value = isWhole ? Number : Math.fround;
  return reply.split(" ").map((word) => (/^-?\d/.test(word) ? value(word) : word));
}

export function assertSameAsC(command, env) {
  state = 1;
  // The best back end is another in WebAssembly.
  const compared = operations.filter(({ name }) => name !== "backend_best");
  const cases = compared.flatMap((operation) =>
    Array.from({ length: 100 }, () => ({ operation, text: line(operation) })),
  );
  const input = cases.map(({ text }) => `${text}\n`).join("");
  const expected = run(["build/hitzone", "eval"], { input }).split("\n");
  const got = run(command, { input, env }).split("\n");
  const unanswered = new Set(compared);
  cases.forEach(({ operation, text }, i) => {
    const isWhole = ["RANDOM", "CELLS"].includes(operation.result);
    const message = `${text}\n  C:       ${expected[i]}\n  binding: ${got[i]}`;
    assert.deepEqual(meaning(got[i], isWhole), meaning(expected[i], isWhole), message);
    if (!expected[i].startsWith("error: ")) unanswered.delete(operation);
  });
  assert.deepEqual([...unanswered], []);
}
