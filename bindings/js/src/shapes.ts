// Shapes between plain objects and the C struct.

import { choices } from "./generated/choices.js";
import { Handle } from "./handle.js";
import { SHAPE } from "./layout.js";
import type { Fill, Polygon, Shape } from "./types.js";
import * as values from "./values.js";
import * as memory from "./wasm.js";
import { getU32, setF32, setU32, wasm } from "./wasm.js";

/** The fields of each kind in C's order; the kinds are numbered from 1. */
const FIELDS: Record<string, string[]> = {
  circle: ["center", "radius"],
  ring: ["center", "inner", "outer"],
  capsule: ["a", "b", "radius"],
  cone: ["apex", "radius", "facing", "halfAngle"],
  box: ["center", "halfLength", "halfWidth", "facing"],
  polygon: [],
};
const KINDS = Object.keys(FIELDS);
const POINT_FIELDS = ["center", "apex", "a", "b"];

function writePolygon(at: number, polygon: values.Fields, name: string): void {
  const vertices = values.putPoints(polygon.vertices, `${name}.vertices`);
  const holes = values.putIndices(polygon.holes ?? [], `${name}.holes`);
  setU32(at + SHAPE.vertices, vertices.at);
  setU32(at + SHAPE.count, vertices.count);
  setU32(at + SHAPE.holes, holes.at);
  setU32(at + SHAPE.holeCount, holes.count);
  setU32(at + SHAPE.fill, values.choice(polygon.fill, `${name}.fill`, choices.FILL));
}

/** Writes over zeros, and leaves the shape unchecked. */
function writeShape(at: number, value: unknown, name: string): void {
  if (value instanceof Prepared) {
    wasm.hitzone_prepared_shape(at, Handle.pointer(value, name));
    return;
  }
  const shape = values.object(value, name, "a shape");
  const kind = values.choice(shape.kind ?? "", `${name}.kind`, KINDS);
  setU32(at, kind + 1);
  if (KINDS[kind] === "polygon") writePolygon(at, shape, name);
  let next = at + SHAPE.numbers;
  for (const field of FIELDS[KINDS[kind]]) {
    if (POINT_FIELDS.includes(field)) {
      const { x, y } = values.point(shape[field], `${name}.${field}`);
      setF32(next, x);
      setF32(next + 4, y);
      next += 8;
    } else {
      setF32(next, values.number(shape[field], name, field));
      next += 4;
    }
  }
}

/** @internal */
export function writeValidShape(at: number, value: unknown, name: string): number {
  writeShape(at, value, name);
  memory.check(wasm.hitzone_shape_check(at), name);
  return at;
}

/** @internal */
export function putShape(value: unknown, name: string): number {
  const at = memory.reserveZeros(SHAPE.size);
  writeShape(at, value, name);
  return at;
}

/** @internal */
export const putValidShape = (value: unknown, name: string): number =>
  writeValidShape(memory.reserveZeros(SHAPE.size), value, name);

/** @internal */
export function putValidShapes(value: unknown, name: string): memory.List {
  const shapes = values.array(value, name);
  const count = shapes.length;
  const at = memory.reserveZeros(count * SHAPE.size);
  for (let i = 0; i < count; i++) writeValidShape(at + i * SHAPE.size, shapes[i], `${name}[${i}]`);
  return { at, count };
}

function getPolygon(at: number): Polygon {
  return {
    kind: "polygon",
    vertices: memory.copyOut(
      Float32Array,
      getU32(at + SHAPE.vertices),
      2 * getU32(at + SHAPE.count),
    ),
    holes: memory.copyOut(Uint32Array, getU32(at + SHAPE.holes), getU32(at + SHAPE.holeCount)),
    fill: choices.FILL[getU32(at + SHAPE.fill)] as Fill,
  };
}

/** @internal */
export function getShape(at: number): Shape {
  const kind = KINDS[getU32(at) - 1];
  if (kind === "polygon") return getPolygon(at);
  const shape: values.Fields = { kind };
  let next = at + SHAPE.numbers;
  for (const field of FIELDS[kind]) {
    const isPoint = POINT_FIELDS.includes(field);
    shape[field] = isPoint ? values.getPoint(next) : memory.getF32(next);
    next += isPoint ? 8 : 4;
  }
  return shape as unknown as Shape;
}

function prepare(polygon: Polygon | Prepared): number {
  const status = memory.reserveZeros(4);
  const pointer = wasm.hitzone_prepared_create(putShape(polygon, "polygon"), 0, status);
  memory.check(getU32(status), "polygon");
  return pointer;
}

/** An indexed copy of a polygon that is large or asked often. It goes wherever a polygon does. */
export class Prepared extends Handle {
  readonly kind = "prepared";

  constructor(polygon: Polygon | Prepared) {
    super(
      memory.scoped("Prepared", () => prepare(polygon)),
      wasm.hitzone_prepared_destroy,
    );
  }
}
