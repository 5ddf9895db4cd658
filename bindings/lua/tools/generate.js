// Writes the annotations for the Lua language server, and the rockspec. With --check, fails where
// either is stale.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import * as table from "../../operations/table.js";

/** @typedef {import("../../operations/table.js").Operation} Operation */

const SHAPE = "hitzone.Shape|hitzone.Prepared";

/**
 * The type of each kind of parameter that is neither a number nor a word.
 * @type {Record<string, string | undefined>}
 */
const PARAMETERS = {
  SEED: "integer",
  CORNERS: "integer",
  TIPS: "integer",
  POINTS: "number[] x, y, x, y...",
  CURVE: "number[] Three or four points as x, y, x, y...",
  INDICES: "integer[]",
  TEXT: "string",
  SHAPE,
  ANY_SHAPE: SHAPE,
  POLYGON: "hitzone.Polygon|hitzone.Prepared",
  RANDOM: "hitzone.Random",
};

/** @type {(names: string, type?: string) => string[]} */
const each = (names, type = "number") => names.split(" ").map((name) => `${type} ${name}`);

/** @type {(words: string) => string} */
const oneOf = (words) => `"${words.replaceAll(" ", '"|"')}"`;

/**
 * The values that each kind of result returns.
 * @type {Record<string, string[] | undefined>}
 */
const RESULTS = {
  NUMBER: ["number"],
  BOOLEAN: ["boolean"],
  VERDICT: ["boolean"],
  WORD: ["string"],
  BACKEND: ["string"],
  SIDE: [oneOf("left right on")],
  LOCATION: [oneOf("outside inside boundary")],
  WINDING: [oneOf("clockwise none counterclockwise")],
  SLOPE: [`number|${oneOf("vertical none")}`],
  STATUS: ["boolean ok", "string? cause"],
  POINT: each("x y"),
  SEGMENT: each("ax ay bx by"),
  RECT: each("min_x min_y max_x max_y"),
  INTERSECTION: [
    `${oneOf("none point same cross touch overlap")} kind`,
    ...each("x1 y1 x2 y2", "number?"),
  ],
  PUSH: ["boolean touches", ...each("depth normal_x normal_y")],
  LAUNCH: ["boolean reaches", ...each("ground_speed up_speed pitch time")],
  CONTACT: ["hitzone.Contact"],
  MEETING: ["boolean reaches", ...each("time x y")],
  POSE: [...each("x y facing"), "boolean arrived"],
  MOTION: [...each("x y velocity_x velocity_y"), "integer contacts"],
  RANDOM: ["hitzone.Random"],
  READING: ["hitzone.Shape? shape", "string? cause"],
  VERTICES: ["number[] vertices x, y, x, y..."],
  HULL: ["number[] corners x, y, x, y..."],
  CURVE: ["number[] curve"],
  CELLS: ["integer[] cells"],
  LOCATIONS: [`(${oneOf("outside inside boundary")})[]`],
  TEXT: ["string"],
};

/** @type {(parameter: Operation["parameters"][number]) => [string, string][]} */
function valuesOf({ kind, name }) {
  const words = table.choices[kind];
  if (words) return [[`${name}?`, oneOf(words.join(" "))]];
  if (kind === "WALLS") return [];
  if (kind !== "POINT" && kind !== "VECTOR") return [[name, PARAMETERS[kind] ?? "number"]];
  return ["x", "y"].map((axis) => [name + (name.length > 1 ? "_" : "") + axis, "number"]);
}

/** @type {(operation: Operation) => string} */
function annotate(operation) {
  const { name, result, parameters } = operation;
  const values = parameters.flatMap(valuesOf);
  const shape = `hitzone.${name[0].toUpperCase()}${name.split("_")[0].slice(1)}`;
  const path =
    parameters[0]?.kind === "WALLS" ? name.replace("walls_", "Walls:") : `hitzone.${name}`;
  const summary = table.summaryOf(operation, (word) => word);
  return [
    ...(summary.match(/\S.{0,96}(?= |$)/g) ?? []).map((line) => `---${line}`),
    ...values.map((value) => `---@param ${value.join(" ")}`),
    ...(RESULTS[result] ?? [shape]).map((value) => `---@return ${value}`),
    `function ${path}(${values.map(([value]) => value.replace("?", "")).join(", ")}) end\n`,
  ].join("\n");
}

const NOTICE = "-- Written by `npm run generate`, from bindings/lua/tools.";

const ANNOTATIONS = "bindings/lua/library/hitzone.lua";
const MARK = "-- The rest is written by `npm run generate`, from the table of operations.\n";

const annotations = [
  readFileSync(table.root + ANNOTATIONS, "utf8").split(MARK)[0] + MARK,
  ...table.operations.map(annotate),
  "return hitzone\n",
].join("\n");

const sources = [...table.sharedSources, ...table.cFiles("bindings/lua/src")];

const rockspec = `${NOTICE}
rockspec_format = "3.0"
package = "hitzone"
version = "${table.version}-1"
source = { url = "." }
description = {
    summary = "Gameplay geometry: who does this hit, where, and when?",
    license = "MIT",
}
dependencies = { "lua >= 5.1, < 5.5" }
build = {
    type = "builtin",
    copy_directories = { "bindings/lua/library" },
    platforms = { unix = { modules = { hitzone = { libraries = { "m" } } } } },
    modules = {
        hitzone = {
            incdirs = { "include", "bindings/operations" },
            sources = {
${sources.map((source) => `                "${source}",`).join("\n")}
            },
        },
    },
}
`;

for (const [name, text] of [
  [ANNOTATIONS, annotations],
  [`hitzone-${table.version}-1.rockspec`, rockspec],
]) {
  const path = table.root + name;
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${name} is stale: run \`npm run generate\``);
    process.exitCode = 1;
  }
}
