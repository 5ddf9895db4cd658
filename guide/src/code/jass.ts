import type { Point } from "../library.ts";
import type { Argument, Ref, Script, Shown, Statement, Type } from "./script.ts";
import { indented, isPoint, literal, outputName, pascal, plain } from "./writing.ts";

/** A statement, or a local variable with its first value. */
type Line = string | [type: string, name: string, value: string];

/** The result globals to keep after a call, by the suffix of the local that takes each. */
const GLOBALS: Partial<Record<Type, Record<string, string>>> = {
  point: { X: "HitzoneX", Y: "HitzoneY" },
  slope: { "": "HitzoneSlopeValue" },
  intersection: {
    FirstX: "HitzoneX",
    FirstY: "HitzoneY",
    SecondX: "HitzoneX2",
    SecondY: "HitzoneY2",
  },
  contact: { T: "HitzoneT", NormalX: "HitzoneNormalX", NormalY: "HitzoneNormalY" },
  meeting: { Time: "HitzoneTime", PointX: "HitzoneX", PointY: "HitzoneY" },
};

/** The type that a function returns, and the suffix of the local that takes it. */
const RETURNS: Partial<Record<Type, [string, string]>> = {
  number: ["real", ""],
  boolean: ["boolean", ""],
  location: ["integer", ""],
  shape: ["integer", ""],
  hull: ["integer", ""],
  slope: ["integer", "Kind"],
  intersection: ["integer", "Kind"],
  contact: ["integer", "Kind"],
  meeting: ["boolean", "Reaches"],
};

function real(value: number): string {
  const text = literal(value);
  return text.includes(".") ? text : `${text}.`;
}

function pair({ x, y }: Point): string {
  return `${real(x)}, ${real(y)}`;
}

function variable({ name, type, part, value }: Ref): string {
  if (type === "slope" && typeof value === "string") return `${name}Kind`;
  return name + pascal(part ?? "");
}

function expression(arg: Argument): string {
  if (typeof arg === "number") return real(arg);
  const name = variable(arg);
  return isPoint(arg.value) ? `${name}X, ${name}Y` : name;
}

function call({ name, type, operation, args }: Statement & { is: "call" }): Line[] {
  const given = args.map(expression).join(", ");
  if (operation === "polygon") return [["integer", name, given]];
  if (operation === "subtract") {
    const names = (args as Ref[]).map(variable);
    return ["X", "Y"].map((axis) => [
      "real",
      name + axis,
      names.map((it) => it + axis).join(" - "),
    ]);
  }
  const code = `Hitzone${pascal(operation)}(${given})`;
  const returned = RETURNS[type];
  const lines: Line[] = [returned ? [returned[0], name + returned[1], code] : `call ${code}`];
  for (const [suffix, global] of Object.entries(GLOBALS[type] ?? {})) {
    lines.push(["real", name + suffix, global]);
  }
  if (type !== "hull") return lines;
  return [
    ...lines,
    ["integer", `${name}Count`, `HitzonePolygonCount(${name})`],
    `call HitzonePolygonVertex(${name}, 1)`,
    ["real", `${name}FirstX`, "HitzoneX"],
    ["real", `${name}FirstY`, "HitzoneY"],
  ];
}

function query({ name, shape, sight }: Statement & { is: "query" }): Line[] {
  const fill = `HitzoneCrowdQuery(${shape.name}, null, ${name})`;
  const counted: Line[] = [
    ["group", name, "CreateGroup()"],
    "// The crowd is the map's own units.",
    ["integer", `${name}Count`, fill],
  ];
  const cleanup = [`call DestroyGroup(${name})`, `set ${name} = null`];
  if (!sight) return [...counted, ...cleanup];
  const glance = `${sight.walls.name}, ${expression(sight.from)}, GetUnitX(victim), GetUnitY(victim)`;
  return [
    ...counted,
    "loop",
    ["unit", "victim", `FirstOfGroup(${name})`],
    "exitwhen victim == null",
    `call GroupRemoveUnit(${name}, victim)`,
    `if not HitzoneWallsSight(${glance}) then`,
    `set ${name}Count = ${name}Count - 1`,
    "endif",
    "endloop",
    ...cleanup,
  ];
}

function statement(it: Statement): Line[] {
  const { name } = it;
  switch (it.is) {
    case "number":
      return [["real", name, real(it.value)]];
    case "point":
      return [
        ["real", `${name}X`, real(it.value.x)],
        ["real", `${name}Y`, real(it.value.y)],
      ];
    case "points":
      return [
        ["integer", name, "HitzonePolygon()"],
        ...it.value.map((point) => `call HitzonePolygonAdd(${name}, ${pair(point)})`),
      ];
    case "walls":
      return [
        ["integer", name, "HitzoneWallsCreate()"],
        ...it.value.map(([a, b]) => `call HitzoneWallsAddSegment(${name}, ${pair(a)}, ${pair(b)})`),
      ];
    case "crowd":
      return [];
    case "call":
      return call(it);
    case "sight":
      return [
        [
          "boolean",
          name,
          `HitzoneWallsSight(${[it.walls, it.from, it.to].map(expression).join(", ")})`,
        ],
      ];
    case "query":
      return query(it);
  }
}

function print(ref: Ref<Shown>, digits: number): string[] {
  const name = variable(ref);
  const { value } = ref;
  const message = (text: string): string => `call BJDebugMsg("${outputName(ref)}: ${text})`;
  const comment = ref.type === "hits" ? "" : ` // ${plain(value, digits)}`;
  if (isPoint(value)) return [message(`" + R2S(${name}X) + " " + R2S(${name}Y)`) + comment];
  if (ref.type === "slope" && typeof value === "number") {
    return [
      `if ${name}Kind == HITZONE_SLOPE_VALUE then`,
      message(`" + R2S(${name})`) + comment,
      "endif",
    ];
  }
  if (typeof value === "number") {
    return [message(`" + ${ref.part === "count" ? "I2S" : "R2S"}(${name})`) + comment];
  }
  if (typeof value === "boolean") {
    return [`if ${name} then`, message('true"'), "else", message('false"'), "endif"];
  }
  const constant = `HITZONE_${ref.type}_${value}`.toUpperCase();
  return [`if ${name} == ${constant} then`, message(`${value}"`), "endif"];
}

function destroy(it: Statement): string[] {
  if (it.is === "walls") return [`call HitzoneWallsDestroy(${it.name})`];
  const made =
    it.is === "call" && ["shape", "hull"].includes(it.type) && it.operation !== "polygon";
  return made || it.is === "points" ? [`call HitzoneShapeDestroy(${it.name})`] : [];
}

/** JASS wants every local before the first statement, so later ones get their value by `set`. */
function arrange(lines: Line[]): string {
  const locals: string[] = [];
  const statements: string[] = [];
  let depth = 0;
  for (const line of lines) {
    if (typeof line !== "string") {
      const [type, name, value] = line;
      locals.push(`local ${type} ${name}${statements.length > 0 ? "" : ` = ${value}`}`);
      if (statements.length === 0) continue;
    }
    const text = typeof line === "string" ? line : `set ${line[1]} = ${line[2]}`;
    if (/^(else|endif|endloop)/.test(text)) depth--;
    statements.push("    ".repeat(depth) + text);
    if (/^(if |else|loop)/.test(text)) depth++;
  }
  return [...locals, "", ...statements].join("\n");
}

export function writeJass({ statements, outputs }: Script): string {
  const lines = [
    ...statements.flatMap(statement),
    ...outputs.flatMap(({ ref, digits }) => print(ref, digits)),
    ...statements.flatMap(destroy),
  ];
  return `function Example takes nothing returns nothing\n${indented(arrange(lines))}\nendfunction\n`;
}
