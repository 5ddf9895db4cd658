import { Script } from "../code/script.ts";
import { hz } from "../library.ts";
import { castSpell } from "../spell.ts";
import { Army } from "./army.ts";
import { type Bodies, Painter } from "./painter.ts";
import type { ArenaScene } from "./scene.ts";
import { SAMPLES, Stopwatch } from "./stopwatch.ts";

export interface Report {
  units: Bodies;
  hits: Uint32Array;
  /** Milliseconds of indexing the crowd, and of one query. */
  update: number | undefined;
  query: number | undefined;
  /** Frames a second. Not set while nothing moves. */
  rate: number | undefined;
}

const MEASURE_EVERY = 400;
const LONGEST_STEP = 0.05;

/** Runs the arena: each frame moves the units, indexes them, asks who is hit, and paints. */
export class Battle {
  private readonly crowd = new hz.Crowd();
  private readonly walls = new hz.Walls();
  private readonly observer = new ResizeObserver(() => this.resize());
  private readonly timer = setInterval(() => this.measure(), MEASURE_EVERY);
  private readonly watches = { update: new Stopwatch(), query: new Stopwatch() };
  private readonly context: CanvasRenderingContext2D;
  private readonly onReport: (report: Report) => void;
  private scene: ArenaScene | undefined;
  private units: Bodies | undefined;
  private painter: Painter | undefined;
  private query = (): Uint32Array => new Uint32Array();
  private hits = this.query();
  private moving = false;
  private request = 0;
  private lastFrame = 0;
  private frames = { count: 0, time: 0 };
  private samplesOwed = 0;

  constructor(context: CanvasRenderingContext2D, onReport: (report: Report) => void) {
    this.context = context;
    this.onReport = onReport;
    this.observer.observe(context.canvas);
  }

  show(scene: ArenaScene, paused: boolean): void {
    const old = this.scene;
    this.scene = scene;
    const fresh = scene.units !== old?.units || scene.view !== old.view;
    if (fresh) {
      if (this.units instanceof Army) this.units.destroy();
      const { units, view } = scene;
      this.units = typeof units === "number" ? new Army(units, view) : units;
      this.painter = undefined;
      this.crowd.update(this.units);
    }
    if (fresh || scene.walls !== old.walls) {
      this.walls.update(scene.walls.map(([a, b]) => ({ a, b })));
      if (this.units instanceof Army) this.units.setWalls(scene.walls);
    }
    const shape = castSpell(new Script(), scene.spell).value;
    const options = scene.blocking ? { walls: this.walls, from: scene.spell.a } : {};
    this.query = () => this.crowd.query(shape, options);
    this.moving = !paused && this.units instanceof Army;
    if (fresh || !this.moving) {
      this.hits = this.query();
      this.report();
    }
    this.wake();
  }

  destroy(): void {
    cancelAnimationFrame(this.request);
    clearInterval(this.timer);
    this.observer.disconnect();
    this.crowd.destroy();
    this.walls.destroy();
    if (this.units instanceof Army) this.units.destroy();
  }

  private resize(): void {
    this.painter = undefined;
    this.wake();
  }

  private wake(): void {
    this.request ||= requestAnimationFrame((now) => this.frame(now));
  }

  private frame(now: number): void {
    const { scene, units } = this;
    this.request = 0;
    if (!scene || !units) return;
    const elapsed = this.lastFrame ? now - this.lastFrame : 0;
    this.lastFrame = this.moving ? now : 0;
    if (this.moving && units instanceof Army) {
      units.advance(Math.min(elapsed / 1000, LONGEST_STEP));
      this.crowd.update(units);
      this.hits = this.query();
      this.frames.count += Math.sign(elapsed);
      this.frames.time += elapsed;
      this.wake();
    }
    this.painter ??= new Painter(this.context, scene.view);
    this.painter.paint(units, this.hits);
    this.samplesOwed = SAMPLES;
  }

  /** It stops soon after the last frame, so that a still or hidden arena costs nothing. */
  private measure(): void {
    const { units } = this;
    if (!units || this.samplesOwed === 0) return;
    this.samplesOwed--;
    this.watches.update.sample(() => this.crowd.update(units));
    this.watches.query.sample(this.query);
    this.report();
    this.frames = { count: 0, time: 0 };
  }

  private report(): void {
    const { units, hits, watches, frames } = this;
    if (!units) return;
    const rate = this.moving && frames.time > 0 ? (1000 * frames.count) / frames.time : undefined;
    this.onReport({
      units,
      hits,
      update: watches.update.median,
      query: watches.query.median,
      rate,
    });
  }
}
