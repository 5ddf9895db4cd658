import { Handle } from "./handle.js";
import { EVENT, ZONE } from "./layout.js";
import { writeValidShape, type Prepared } from "./shapes.js";
import type { Shape, Units } from "./types.js";
import { checkUpdate, putUnits } from "./units.js";
import * as values from "./values.js";
import { fillList, getI32, getU32, reserveZeros, scoped, setU32, wasm } from "./wasm.js";

/** A shape that is watched from tick to tick. It is known by its place in the array. */
export interface Zone {
  shape: Shape | Prepared;
  /** A unit's mask must have all of these bits. */
  require?: number;
  /** A unit's mask must have none of these bits. */
  skip?: number;
  /** A unit enters once at most: a nova, a trap. */
  once?: boolean;
}

export interface ZoneEvent {
  kind: "enter" | "leave";
  /** The zone's place in the array. */
  zone: number;
  /** Of the unit. */
  id: number;
  /** Of the unit in this tick, or -1 where it was removed. */
  index: number;
}

function writeZone(at: number, value: unknown, name: string): void {
  const zone = values.object(value, name);
  writeValidShape(at, zone.shape, `${name}.shape`);
  setU32(at + ZONE.require, values.mask(zone.require, `${name}.require`));
  setU32(at + ZONE.skip, values.mask(zone.skip, `${name}.skip`));
  setU32(at + ZONE.once, zone.once ? 1 : 0);
}

const getEvent = (at: number): ZoneEvent => ({
  kind: getU32(at + EVENT.kind) === 1 ? "enter" : "leave",
  zone: getU32(at + EVENT.zone),
  id: getU32(at + EVENT.id),
  index: getI32(at + EVENT.index),
});

/** Remembers where the units were, and who was in which zone. */
export class Zones extends Handle {
  constructor() {
    super(wasm.hitzone_zones_create(0), wasm.hitzone_zones_destroy);
  }

  /**
   * Takes the next tick. A unit is taken to have moved straight, so one that crossed a zone enters
   * and leaves. A null leaves its place empty: its units leave, and it starts afresh.
   */
  update(units: Units, list: readonly (Zone | null | undefined)[]): void {
    scoped("Zones.update", () => {
      const copy = putUnits(units, true);
      const count = values.array(list, "list").length;
      const at = reserveZeros(count * ZONE.size);
      for (let i = 0; i < count; i++) {
        if (list[i] != null) writeZone(at + i * ZONE.size, list[i], `list[${i}]`);
      }
      checkUpdate(wasm.hitzone_zones_update(Handle.pointer(this, ""), copy.at, at, count), copy);
    });
  }

  /** Says that a unit jumps to where the next update finds it, and crosses nothing on the way. */
  teleport(id: number): void {
    scoped("Zones.teleport", () =>
      wasm.hitzone_zones_teleport(Handle.pointer(this, ""), values.whole(id, "id")),
    );
  }

  /** The events of the last update: by zone, then by id, then in the order that they happened. */
  events(): ZoneEvent[] {
    return scoped("Zones.events", () => {
      const { at, count } = fillList(EVENT.size, 256, Infinity, (at, capacity) =>
        wasm.hitzone_zones_events(Handle.pointer(this, ""), at, capacity),
      );
      return Array.from({ length: count }, (_, i) => getEvent(at + i * EVENT.size));
    });
  }
}
