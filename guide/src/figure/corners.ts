import { hz, type Point } from "../library.ts";
import { edges } from "./marks.ts";

/** The outline with a new corner in the edge that is nearest to it. */
export function withCorner(corners: Point[], closed: boolean, at: Point): Point[] {
  const gaps = edges(corners, closed).map(([a, b]) => hz.distance(at, hz.segmentClosest(a, b, at)));
  return corners.toSpliced(gaps.indexOf(Math.min(...gaps)) + 1, 0, at);
}

/** A place for one more corner: the middle of the longest edge. */
export function roomForCorner(corners: Point[], closed: boolean): Point {
  const [longest] = edges(corners, closed).sort((a, b) => hz.distance(...b) - hz.distance(...a));
  return longest ? hz.lerp(...longest, 0.5) : { x: 0, y: 0 };
}
