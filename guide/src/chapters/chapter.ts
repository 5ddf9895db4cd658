import type { Script } from "../code/script.ts";
import type { Paper } from "../figure/grid.tsx";
import type { Mark, Tone } from "../figure/marks.ts";
import type { View } from "../figure/view.ts";
import type { Point } from "../library.ts";
import type { Range } from "../pages/controls.tsx";
import type { Say, Text } from "../text.ts";

/** All that the reader can change in a diagram. */
export interface Scene<P extends string = string, V extends string = string> {
  points: Record<P, Point>;
  values: Record<V, number>;
  /** The points that can be added and removed. */
  cloud: Point[];
  view: View;
  /** Whether the edge case is on show, with what the usual snippet gives. */
  trap: boolean;
}

export type Control = { shown?: (values: Record<string, number>) => boolean } & (
  | (Range & { kind: "slider" })
  | { kind: "choice"; label: Text; options: Text[] }
  | { kind: "stepper"; label: Text; last: (cloud: Point[]) => number }
);

export interface Cloud {
  /** Loose points, or the corners of an open or a closed outline. */
  kind: "loose" | "open" | "closed";
  tone: Tone;
  min: number;
}

export interface Diagram {
  marks: Mark[];
  /** Lines of TeX. */
  formula: string[];
  /** Whether the scene meets each of the chapter's goals. */
  met: boolean[];
}

type Setup<P extends string, V extends string> = Partial<Omit<Scene<P, V>, "trap">>;

export interface Chapter<P extends string = string, V extends string = string> {
  id: string;
  title: Text;
  lead: Text;
  body: Text[];
  goals: Text[];
  paper?: Paper;
  /** The tone and the label of each named point. */
  handles: Record<P, [Tone, Text?]>;
  controls?: Record<V, Control>;
  cloud?: Cloud;
  start: Setup<NoInfer<P>, NoInfer<V>>;
  trap: { button: Text; snippet: string; why: Text; scene: Setup<NoInfer<P>, NoInfer<V>> };
  /** Makes the library's calls through `script`, which keeps them for the code samples. */
  build(scene: Scene<P, V>, script: Script, say: Say): Diagram;
}

export function chapter<P extends string, V extends string = never>(it: Chapter<P, V>): Chapter {
  return it;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const PLANE: View = { center: ORIGIN, width: 1000, height: 750, cell: 50 };

export function xy(x: number, y: number): Point {
  return { x, y };
}

export function slider(label: Text, min: number, max: number, step = 1, unit = ""): Control {
  return { kind: "slider", label, min, max, step, unit };
}

export function openingScene({ start }: Chapter): Scene {
  return { points: {}, values: {}, cloud: [], view: PLANE, ...start, trap: false };
}

export function trapScene(of: Chapter): Scene {
  return { ...openingScene(of), ...of.trap.scene, trap: true };
}
