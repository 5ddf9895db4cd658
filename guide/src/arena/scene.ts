import { place, roundTo, type View } from "../figure/view.ts";
import { hz, type Point, pointsOf } from "../library.ts";
import type { Spell } from "../spell.ts";

/** Units from a designer's file. They stand still. */
export interface Roster {
  ids: string[];
  x: Float32Array;
  y: Float32Array;
  radius: Float32Array;
}

export interface ArenaScene {
  view: View;
  spell: Spell;
  walls: [Point, Point][];
  /** Whether walls keep the spell from the units behind them. */
  blocking: boolean;
  /** How many units to make up, or those of a file. */
  units: number | Roster;
}

export const MOST_GENERATED = 50_000;
export const MOST_WALLS = 100;
export const MOST_CORNERS = 100;

const ASPECT = 1.5;
const CELLS_ACROSS = 72;

export function arenaView(center: Point, width: number): View {
  const wanted = width / CELLS_ACROSS;
  const decade = 10 ** Math.floor(Math.log10(wanted));
  const cell = [5, 2].map((factor) => factor * decade).find((size) => size <= wanted) ?? decade;
  return { center, width, height: width / ASPECT, cell };
}

export function openingArena(): ArenaScene {
  const wall = (ax: number, ay: number, bx: number, by: number): [Point, Point] => [
    { x: ax, y: ay },
    { x: bx, y: by },
  ];
  return {
    view: arenaView({ x: 0, y: 0 }, 3600),
    spell: {
      kind: "cone",
      a: { x: -1150, y: -450 },
      b: { x: 900, y: 250 },
      halfAngle: 27,
      width: 400,
      corners: pointsOf([
        -900, -100, -350, -750, 350, -350, 1100, -600, 900, 550, 150, 300, -400, 800,
      ]),
    },
    walls: [
      wall(-150, 150, -50, 400),
      wall(200, -350, 300, -100),
      wall(-1400, 700, -850, 850),
      wall(800, -900, 1400, -750),
    ],
    blocking: true,
    units: 20_000,
  };
}

function viewAround({ x, y, radius }: Roster): View {
  const low = { x: Infinity, y: Infinity };
  const high = { x: -Infinity, y: -Infinity };
  radius.forEach((size, index) => {
    const [atX = 0, atY = 0] = [x[index], y[index]];
    low.x = Math.min(low.x, atX - size);
    low.y = Math.min(low.y, atY - size);
    high.x = Math.max(high.x, atX + size);
    high.y = Math.max(high.y, atY + size);
  });
  const middle = { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
  // Far from the origin float32 is coarse, so a view there cannot be narrow.
  const narrowest = Math.max(1, Math.abs(middle.x) / 1000, Math.abs(middle.y) / 1000);
  const wanted = 1.2 * Math.max(high.x - low.x, ASPECT * (high.y - low.y), narrowest);
  const view = arenaView(middle, Math.min(Number(wanted.toPrecision(2)), hz.MAX_SIZE));
  const near = (value: number): number =>
    Math.max(-hz.MAX_COORDINATE, Math.min(hz.MAX_COORDINATE, roundTo(value, view.cell)));
  return { ...view, center: { x: near(middle.x), y: near(middle.y) } };
}

/** The scene for a file's units: a view that fits them, the spell scaled to it, and no walls. */
export function withRoster(scene: ArenaScene, units: Roster): ArenaScene {
  const view = viewAround(units);
  const zoom = view.width / scene.view.width;
  const carry = (point: Point): Point =>
    place(view, hz.add(view.center, hz.scale(hz.subtract(point, scene.view.center), zoom)), true);
  const { a, b, corners, width } = scene.spell;
  const spell = {
    ...scene.spell,
    a: carry(a),
    b: carry(b),
    corners: corners.map(carry),
    width: roundTo(width * zoom, view.cell / 5),
  };
  return { ...scene, view, spell, walls: [], units };
}
