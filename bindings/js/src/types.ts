/** The float32 nearest to pi, a hair above `Math.PI`. Angles come back in (-PI, PI]. */
export const PI: number = Math.fround(Math.PI);
/** A coordinate lies within this of 0. */
export const MAX_COORDINATE: number = 1e9;
/** The largest radius, half size, speed or time. */
export const MAX_SIZE: number = 4e9;
/** The most units, vertices, walls or cells that one call takes. */
export const MAX_COUNT: number = 50_000_000;

/** A point or a vector. Any object with `x` and `y` serves. */
export interface Point {
  x: number;
  y: number;
}

/** Points as objects, or flat as x, y, x, y... in an array or a typed array. */
export type Points = readonly Point[] | ArrayLike<number>;

export interface Segment {
  a: Point;
  b: Point;
}

/** A rectangle along the axes, its border included. */
export interface Rect {
  min: Point;
  max: Point;
}

export type Way = "shortest" | "counterclockwise" | "clockwise";
export type Arc = "low" | "high";
export type Fill = "even_odd" | "nonzero";
export type Side = "left" | "right" | "on";
export type Location = "outside" | "inside" | "boundary";
export type Winding = "clockwise" | "none" | "counterclockwise";
export type Slope = number | "vertical" | "none";

export interface Circle {
  kind: "circle";
  center: Point;
  radius: number;
}

export interface Ring {
  kind: "ring";
  center: Point;
  inner: number;
  outer: number;
}

export interface Capsule {
  kind: "capsule";
  a: Point;
  b: Point;
  radius: number;
}

export interface Cone {
  kind: "cone";
  apex: Point;
  radius: number;
  facing: number;
  halfAngle: number;
}

export interface Box {
  kind: "box";
  center: Point;
  halfLength: number;
  halfWidth: number;
  facing: number;
}

export interface Polygon {
  kind: "polygon";
  /** x, y, x, y...: the outline's, then each hole's. */
  vertices: Float32Array;
  /** The vertex at which each hole starts, rising. */
  holes: Uint32Array;
  fill: Fill;
}

/** A solid area, its border included. It is plain data: copy it, read it, change it. */
export type Shape = Circle | Ring | Capsule | Cone | Box | Polygon;

export interface Intersection {
  kind: "none" | "point" | "same" | "cross" | "touch" | "overlap";
  points: Point[];
}

export interface Push {
  touches: boolean;
  /** How far to move along the normal; minus the gap where there is one. */
  depth: number;
  /** Of length 1, out of the shape. */
  normal: Point;
}

export interface Launch {
  reaches: boolean;
  groundSpeed: number;
  upSpeed: number;
  /** Above the horizon, at the start. */
  pitch: number;
  time: number;
}

export interface Contact {
  /** "inside" is touching at the start. */
  kind: "miss" | "hit" | "inside";
  /** The unit or wall that was met, else -1. */
  index: number;
  /** The share of the move that was made: 1 for a miss. */
  t: number;
  /** Of the moving disc at t. */
  center: Point;
  /** Where they touch. */
  point: Point;
  /** Of length 1, from what was met to the disc; (0, 0) for a miss. */
  normal: Point;
}

export interface Meeting {
  reaches: boolean;
  time: number;
  point: Point;
}

export interface Pose {
  center: Point;
  facing: number;
  arrived: boolean;
}

export interface Motion {
  center: Point;
  /** For the next move. */
  velocity: Point;
  /** How many times a wall turned it. */
  contacts: number;
}

/** The two halves of a generator's state. Copy it to save or replay a game. */
export interface Random {
  high: number;
  low: number;
}

export interface Unit extends Point {
  radius?: number;
  mask?: number;
  /** For zones, unique and stable. Without it, the unit's index. */
  id?: number;
}

export interface UnitArrays {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  radius?: ArrayLike<number>;
  mask?: ArrayLike<number>;
  id?: ArrayLike<number>;
  /** How many are in use, where the arrays are longer. */
  count?: number;
}

/** A game's units: an array for each field, which is fastest, or an object for each unit. */
export type Units = UnitArrays | readonly Unit[];
