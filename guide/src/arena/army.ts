import { edges } from "../figure/marks.ts";
import { outline } from "../figure/outline.ts";
import type { View } from "../figure/view.ts";
import { hz, type Point } from "../library.ts";

const SEED = 1;
/** Seconds of its way that a unit checks ahead, at least. */
const LOOKAHEAD = 3;

/** Units that wander about a view and bounce off its border and the walls. */
export class Army {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
  private readonly vx: Float32Array;
  private readonly vy: Float32Array;
  /** For how many seconds each unit's way is known to be free. */
  private readonly free: Float32Array;
  private readonly border: [Point, Point][];
  private readonly walls = new hz.Walls();

  constructor(count: number, { center, width, height }: View) {
    const field = (): Float32Array => new Float32Array(count);
    [this.x, this.y, this.radius] = [field(), field(), field()];
    [this.vx, this.vy, this.free] = [field(), field(), field()];
    this.border = edges(outline(hz.box(center, width / 2, height / 2, 0)).flat(), true);

    const size = (width / 1000) * Math.min(3, Math.sqrt(20_000 / count));
    const room = hz.box(center, width / 2 - 2 * size, height / 2 - 2 * size, 0);
    const random = hz.randomSeed(SEED);
    const next = (): number => hz.randomFloat(random);
    for (let unit = 0; unit < count; unit++) {
      const at = hz.randomPoint(random, room);
      const speed = width * (0.015 + 0.025 * next());
      this.set(unit, at, hz.scale(hz.direction(2 * hz.PI * next()), speed));
      this.radius[unit] = size * (1 + 0.6 * next());
    }
  }

  setWalls(walls: [Point, Point][]): void {
    this.walls.update([...walls, ...this.border].map(([a, b]) => ({ a, b })));
    this.free.fill(0);
  }

  /** One sweep clears seconds of a unit's way, so few units call the library in a frame. */
  advance(seconds: number): void {
    const { x, y, vx, vy, free } = this;
    for (let unit = 0; unit < free.length; unit++) {
      const left = (free[unit] ?? 0) - seconds;
      if (left < 0) {
        this.steer(unit, seconds);
        continue;
      }
      free[unit] = left;
      x[unit] = (x[unit] ?? 0) + (vx[unit] ?? 0) * seconds;
      y[unit] = (y[unit] ?? 0) + (vy[unit] ?? 0) * seconds;
    }
  }

  destroy(): void {
    this.walls.destroy();
  }

  private set(unit: number, at: Point, velocity: Point): void {
    this.x[unit] = at.x;
    this.y[unit] = at.y;
    this.vx[unit] = velocity.x;
    this.vy[unit] = velocity.y;
  }

  private steer(unit: number, seconds: number): void {
    const radius = this.radius[unit] ?? 0;
    const from = { x: this.x[unit] ?? 0, y: this.y[unit] ?? 0 };
    const heading = { x: this.vx[unit] ?? 0, y: this.vy[unit] ?? 0 };
    const { center, velocity } = this.walls.bounce(from, heading, radius, seconds);
    this.set(unit, center, velocity);
    // Unequal spans keep the units from all coming due in the same frame.
    const span = LOOKAHEAD * (1 + unit / this.free.length);
    const to = hz.add(center, hz.scale(velocity, span));
    this.free[unit] = span * this.walls.sweep(center, to, radius).t;
  }
}
