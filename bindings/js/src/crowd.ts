import { Handle } from "./handle.js";
import { CONTACT, QUERY } from "./layout.js";
import { putValidShape, putValidShapes, type Prepared } from "./shapes.js";
import type { Contact, Point, Shape, Units } from "./types.js";
import { checkUpdate, putUnits } from "./units.js";
import * as values from "./values.js";
import { Walls } from "./walls.js";
import * as memory from "./wasm.js";
import { copyOut, fillList, reserve, scoped, setF32, setU32, wasm } from "./wasm.js";

/** "any" is fastest. It is fixed by the units, but may change between releases. */
export type Order = "any" | "index" | "nearest";

/** Who counts, and in which order. Left out: everyone, in any order. */
export interface Query {
  /** A unit's mask must have all of these bits. */
  require?: number;
  /** A unit's mask must have none of these bits. */
  skip?: number;
  order?: Order;
  /** Where "nearest" and the line of sight start. Left out, (0, 0). */
  from?: Point;
  /** Only units whose center is in sight count. */
  walls?: Walls;
  /** Indices to leave out: the caster, or those already hit. */
  except?: ArrayLike<number>;
}

const OPTIONS = ["require", "skip", "order", "from", "walls", "except"];
const ORDERS = ["any", "index", "nearest"];
const CONTACT_KINDS = ["miss", "hit", "inside"] as const;

function writePoint(at: number, value: unknown, name: string): number {
  const { x, y } = values.validPoint(value, name);
  setF32(at, x);
  setF32(at + 4, y);
  return at;
}

const putPoint = (value: unknown, name: string): number => writePoint(reserve(8), value, name);

function putQuery(value: unknown): number {
  const query = values.object(value ?? {}, "query");
  for (const key of Object.keys(query)) values.choice(key, "query", OPTIONS);
  const { from, walls, except } = query;
  const at = memory.reserveZeros(QUERY.size);
  setU32(at + QUERY.require, values.mask(query.require, "query.require"));
  setU32(at + QUERY.skip, values.mask(query.skip, "query.skip"));
  setU32(at + QUERY.order, values.choice(query.order, "query.order", ORDERS));
  if (from != null) writePoint(at + QUERY.from, from, "query.from");
  if (except != null) {
    // A miss has the index -1, which leaves nobody out.
    const indices = values.putIndices(except, "query.except", -1);
    setU32(at + QUERY.except, indices.at);
    setU32(at + QUERY.exceptCount, indices.count);
  }
  if (walls != null) {
    if (!(walls instanceof Walls)) values.expected("Walls", walls, "query.walls");
    setU32(at + QUERY.walls, Handle.pointer(walls, "query.walls"));
  }
  return at;
}

function putSweep(
  from: Point,
  to: Point,
  radius: number,
  query?: Query,
): [number, number, number, number] {
  values.checkFault(wasm.size_fault(values.number(radius, "radius")), "radius");
  return [putPoint(from, "from"), putPoint(to, "to"), radius, putQuery(query)];
}

const getContact = (at: number): Contact => ({
  kind: CONTACT_KINDS[memory.getU32(at + CONTACT.kind)],
  index: memory.getI32(at + CONTACT.index),
  t: memory.getF32(at + CONTACT.t),
  center: values.getPoint(at + CONTACT.center),
  point: values.getPoint(at + CONTACT.point),
  normal: values.getPoint(at + CONTACT.normal),
});

const limitOf = (value: number, name: string): number =>
  value === Infinity ? value : values.whole(value, name);

/** An index over the units of one tick. It starts empty, and has nothing to tune. */
export class Crowd extends Handle {
  /** No fewer than the units, whichever updates failed. */
  #room = 0;

  constructor() {
    super(wasm.hitzone_crowd_create(0), wasm.hitzone_crowd_destroy);
  }

  /**
   * Replaces the units with copies of these. A unit whose position or radius is out of range is
   * left out and thrown as a RangeError; the others still work.
   */
  update(units: Units): void {
    scoped("Crowd.update", () => {
      const copy = putUnits(units, false);
      this.#room = Math.max(this.#room, copy.count);
      checkUpdate(wasm.hitzone_crowd_update(Handle.pointer(this, ""), copy.at), copy);
    });
  }

  /** The indices of the units that a shape hits: the first `limit` of the query's order. */
  query(shape: Shape | Prepared, query?: Query, limit: number = Infinity): Uint32Array {
    return scoped("Crowd.query", () => {
      const area = putValidShape(shape, "shape");
      const options = putQuery(query);
      const hits = fillList(4, this.#room, limitOf(limit, "limit"), (at, capacity) =>
        wasm.hitzone_crowd_query(Handle.pointer(this, ""), area, options, at, capacity),
      );
      return copyOut(Uint32Array, hits.at, hits.count);
    });
  }

  /** `query` for each of the shapes. */
  queryMany(shapes: readonly (Shape | Prepared)[], query?: Query): Uint32Array[] {
    return scoped("Crowd.queryMany", () => {
      const areas = putValidShapes(shapes, "shapes");
      const options = putQuery(query);
      const counts = reserve(4 * areas.count);
      const crowd = Handle.pointer(this, "");
      const hits = fillList(4, 4 * this.#room, Infinity, (at, capacity) =>
        wasm.hitzone_crowd_query_many(crowd, areas.at, areas.count, options, at, capacity, counts),
      );
      const all = copyOut(Uint32Array, hits.at, hits.count);
      let end = 0;
      return Array.from(memory.window(Uint32Array, counts, areas.count), (count) =>
        all.subarray(end, (end += count)),
      );
    });
  }

  /** The k units whose centers are nearest to a point, nearest first, at any distance. */
  nearest(point: Point, query?: Query, k: number = 1): Uint32Array {
    return scoped("Crowd.nearest", () => {
      const from = putPoint(point, "point");
      const options = putQuery(query);
      const hits = fillList(4, this.#room, limitOf(k, "k"), (at, capacity) =>
        wasm.hitzone_crowd_nearest(Handle.pointer(this, ""), from, options, at, capacity),
      );
      return copyOut(Uint32Array, hits.at, hits.count);
    });
  }

  /** The first unit that a moving disc or a ray meets; at a tie, the lower index. */
  sweep(from: Point, to: Point, radius: number, query?: Query): Contact {
    return scoped("Crowd.sweep", () => {
      const sweep = putSweep(from, to, radius, query);
      const contact = reserve(CONTACT.size);
      wasm.hitzone_crowd_sweep(contact, Handle.pointer(this, ""), ...sweep);
      return getContact(contact);
    });
  }

  /** The first `limit` units on the way, by t and then by index: a piercing shot. */
  sweepAll(
    from: Point,
    to: Point,
    radius: number,
    query?: Query,
    limit: number = Infinity,
  ): Contact[] {
    return scoped("Crowd.sweepAll", () => {
      const sweep = putSweep(from, to, radius, query);
      const { at, count } = fillList(CONTACT.size, 256, limitOf(limit, "limit"), (at, capacity) =>
        wasm.hitzone_crowd_sweep_all(Handle.pointer(this, ""), ...sweep, at, capacity),
      );
      return Array.from({ length: count }, (_, i) => getContact(at + i * CONTACT.size));
    });
  }

  /** For each unit, as x, y, x, y..., the move that pushes it out of those that it overlaps. */
  pushApart(query?: Query): Float32Array {
    return scoped("Crowd.pushApart", () => {
      const options = putQuery(query);
      const moves = fillList(8, this.#room, Infinity, (at, capacity) =>
        wasm.hitzone_crowd_push_apart(Handle.pointer(this, ""), options, at, capacity),
      );
      return copyOut(Float32Array, moves.at, 2 * moves.count);
    });
  }
}
