import { UNITS } from "./layout.js";
import * as values from "./values.js";
import { check, fail, getU32, reserve, reserveZeros, setU32, wasm, type List } from "./wasm.js";

/** From an object for each unit to an array for each field. */
function transpose(units: unknown[], withIds: boolean): values.Fields {
  const fields: Record<string, unknown[]> = { x: [], y: [], radius: [], mask: [] };
  const hasIds = withIds && units.some((unit) => (unit as values.Fields)?.id !== undefined);
  if (hasIds) fields.id = [];
  for (let i = 0; i < units.length; i++) {
    const unit = units[i] as values.Fields;
    if (typeof unit !== "object" || !unit) values.expected("a unit {x, y}", unit, `units[${i}]`);
    fields.x.push(unit.x);
    fields.y.push(unit.y);
    fields.radius.push(unit.radius ?? 0);
    fields.mask.push(unit.mask ?? 0);
    if (hasIds) fields.id.push(unit.id);
  }
  return fields;
}

type Field = "x" | "y" | "radius" | "mask" | "id";

function putField(units: values.Fields, field: Field, count: number): number {
  const name = `units.${field}`;
  const items = values.array(units[field], name);
  if (units.count === undefined ? items.length !== count : items.length < count) {
    fail(RangeError, name, `${items.length} items for ${count} units`);
  }
  if (field === "mask") return values.putWholes(items, count, name, values.LEAST_MASK);
  return (field === "id" ? values.putWholes : values.putFloats)(items, count, name);
}

/** Only zones read ids, so a crowd takes units whose `id` is of any type. */
export function putUnits(value: unknown, withIds: boolean): List {
  const units = Array.isArray(value) ? transpose(value, withIds) : values.object(value, "units");
  const count = values.whole(units.count ?? values.array(units.x, "units.x").length, "units.count");
  const at = reserveZeros(UNITS.size);
  setU32(at + UNITS.count, count);
  for (const field of ["x", "y", "radius", "mask", "id"] as const) {
    const isGiven = units[field] !== undefined && (withIds || field !== "id");
    if (isGiven || field === "x" || field === "y") {
      setU32(at + UNITS[field], putField(units, field, count));
    }
  }
  return { at, count };
}

/** Throws the fault of an update, naming the unit where one is at fault. */
export function checkUpdate(status: number, units: List): void {
  if (!status) return;
  const index = reserve(4);
  check(wasm.hitzone_units_check(units.at, index), `units[${getU32(index)}]`);
  check(status, "units");
}
