import { roomForCorner, withCorner } from "../figure/corners.ts";
import type { Handle } from "../figure/layout.ts";
import { place } from "../figure/view.ts";
import { hz, type Point } from "../library.ts";
import { type Say, t } from "../text.ts";
import { type ArenaScene, MOST_CORNERS, MOST_WALLS } from "./scene.ts";

/** What a press on the field does. */
export type Tool = "aim" | "zone" | "walls";

/** A changed scene, and the handle to take hold of. */
export type Grab = [ArenaScene, string | undefined];

export function arenaHandles(
  { spell, walls, blocking }: ArenaScene,
  tool: Tool,
  say: Say,
): Handle[] {
  const minor = (id: string, at: Point, name: string, tone: "ink" | "orange"): Handle => ({
    id,
    at,
    name,
    tone,
    minor: true,
  });
  if (tool === "walls") {
    return walls.flatMap((ends, index) =>
      ends.map((at, end) =>
        minor(`wall-${index}-${end}`, at, `${say(t("Wall", "Стена"))} ${index + 1}`, "ink"),
      ),
    );
  }
  const named = (id: "a" | "b", label: string): Handle => ({
    id,
    at: spell[id],
    name: label,
    label,
    tone: "ink",
  });
  const caster = named("a", say(t("caster", "маг")));
  if (spell.kind !== "polygon") return [caster, named("b", say(t("aim", "прицел")))];
  const corners = spell.corners.map((at, index) =>
    minor(`corner-${index}`, at, `${say(t("Corner", "Вершина"))} ${index + 1}`, "orange"),
  );
  return blocking && walls.length > 0 ? [...corners, caster] : corners;
}

function parse(id: string): [string, number, number] {
  const [kind = "", index, end] = id.split("-");
  return [kind, Number(index), Number(end)];
}

export function moved(scene: ArenaScene, id: string, to: Point): ArenaScene {
  const { spell, walls } = scene;
  const [kind, index, end] = parse(id);
  if (kind === "wall") {
    const change = ([a, b]: [Point, Point]): [Point, Point] => (end === 0 ? [to, b] : [a, to]);
    return { ...scene, walls: walls.map((wall, at) => (at === index ? change(wall) : wall)) };
  }
  if (kind === "corner") {
    return {
      ...scene,
      spell: { ...spell, corners: spell.corners.map((old, at) => (at === index ? to : old)) },
    };
  }
  if (kind === "b" || spell.kind === "capsule" || spell.kind === "polygon") {
    return { ...scene, spell: { ...spell, [kind]: to } };
  }
  // The aim travels with the caster, so that the spell keeps its size.
  const b = place(scene.view, hz.add(spell.b, hz.subtract(to, spell.a)), false);
  return { ...scene, spell: { ...spell, a: to, b } };
}

/** The scene without a wall or a corner, or the same scene where the handle must stay. */
export function removed(scene: ArenaScene, id: string): ArenaScene {
  const { spell, walls } = scene;
  const [kind, index] = parse(id);
  if (kind === "wall" && index < walls.length)
    return { ...scene, walls: walls.toSpliced(index, 1) };
  if (kind !== "corner" || spell.corners.length <= Math.max(3, index)) return scene;
  return { ...scene, spell: { ...spell, corners: spell.corners.toSpliced(index, 1) } };
}

export function withWall(scene: ArenaScene, from: Point, to: Point): Grab {
  const { walls } = scene;
  if (walls.length >= MOST_WALLS) return [scene, undefined];
  return [{ ...scene, walls: [...walls, [from, to]] }, `wall-${walls.length}-1`];
}

export function withZoneCorner(scene: ArenaScene, wanted?: Point): Grab {
  const { spell, view } = scene;
  if (spell.corners.length >= MOST_CORNERS) return [scene, undefined];
  const at = wanted ?? place(view, roomForCorner(spell.corners, true), false);
  const corners = withCorner(spell.corners, true, at);
  return [{ ...scene, spell: { ...spell, corners } }, `corner-${corners.indexOf(at)}`];
}

/** The zone of the corners drawn so far. Until there are three, the last one is repeated. */
export function withDrawnZone(scene: ArenaScene, drawn: number, at: Point): Grab {
  if (drawn >= MOST_CORNERS) return [scene, undefined];
  const corners = [...scene.spell.corners.slice(0, drawn), at];
  while (corners.length < 3) corners.push(at);
  return [{ ...scene, spell: { ...scene.spell, kind: "polygon", corners } }, `corner-${drawn}`];
}

/** A press that never became a drag leaves a wall of no length. */
export function withoutStubs(scene: ArenaScene): ArenaScene {
  const walls = scene.walls.filter(([a, b]) => hz.distance(a, b) > 0);
  return walls.length < scene.walls.length ? { ...scene, walls } : scene;
}
