import { WallsOperations } from "./generated/walls.js";
import { Handle } from "./handle.js";
import { putValidShapes, type Prepared } from "./shapes.js";
import type { Polygon, Segment } from "./types.js";
import { flattenPoint, object, putTuples } from "./values.js";
import { check, scoped, wasm } from "./wasm.js";

function flattenSegment(value: unknown, name: string): number[] {
  const { a, b } = object(value, name, "a segment {a, b}");
  return [...flattenPoint(a, `${name}.a`), ...flattenPoint(b, `${name}.b`)];
}

/** An indexed set of segments that block from both sides. It starts empty. */
export class Walls extends WallsOperations {
  constructor() {
    super(wasm.hitzone_walls_create(0), wasm.hitzone_walls_destroy);
  }

  /**
   * Replaces the walls with copies of these. Segments are objects, or flat as ax, ay, bx, by...
   * A polygon gives its edges. A contact's index counts the segments, then the polygons' edges.
   */
  update(
    segments: readonly Segment[] | ArrayLike<number>,
    polygons: readonly (Polygon | Prepared)[] = [],
  ): void {
    scoped("Walls.update", () => {
      const lines = putTuples(segments, "segments", 4, flattenSegment);
      const areas = putValidShapes(polygons, "polygons");
      const walls = Handle.pointer(this, "");
      const status = wasm.hitzone_walls_update(walls, lines.at, lines.count, areas.at, areas.count);
      const stranger = Array.from(polygons).findIndex(
        ({ kind }) => kind !== "polygon" && kind !== "prepared",
      );
      check(status, stranger < 0 ? "segments" : `polygons[${stranger}]`);
    });
  }
}
