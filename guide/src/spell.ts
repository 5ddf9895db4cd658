import type { Ref, Script } from "./code/script.ts";
import { hz, type Point, type Shape } from "./library.ts";
import { t, type Text } from "./text.ts";

export const SPELL_KINDS = ["circle", "ring", "capsule", "cone", "box", "polygon"] as const;
export type SpellKind = (typeof SPELL_KINDS)[number];

export const SPELL_NAMES: Record<SpellKind, Text> = {
  circle: t("Circle", "Круг"),
  ring: t("Ring", "Кольцо"),
  capsule: t("Capsule", "Капсула"),
  cone: t("Cone", "Конус"),
  box: t("Box", "Прямоугольник"),
  polygon: t("Polygon", "Многоугольник"),
};

export const HALF_ANGLE = t("Half angle", "Половина угла");
export const WIDTH = t("Width", "Ширина");

/** A shape as a player gives it: cast from A, and reaching to B. */
export interface Spell {
  kind: SpellKind;
  a: Point;
  b: Point;
  /** A cone's, in degrees. */
  halfAngle: number;
  /** Of a ring's band, a capsule or a box. */
  width: number;
  /** A polygon's. */
  corners: Point[];
}

export function hasWidth(kind: SpellKind | undefined): boolean {
  return kind === "ring" || kind === "capsule" || kind === "box";
}

export function castSpell(s: Script, spell: Spell): Ref<Shape> {
  const { kind, width } = spell;
  if (kind === "polygon") return s.call("spell", "polygon", s.points("corners", spell.corners));
  const [a, b] = [s.point("a", spell.a), s.point("b", spell.b)];
  if (kind === "capsule") return s.call("spell", "capsule", a, b, width / 2);
  const reach = s.call("reach", "distance", a, b);
  if (kind === "circle") return s.call("spell", "circle", a, reach);
  if (kind === "ring") {
    const inner = Math.max(0, hz.distance(spell.a, spell.b) - width);
    return s.call("spell", "ring", a, Math.min(Number(inner.toPrecision(5)), reach.value), reach);
  }
  const facing = s.call("facing", "angleTo", a, b);
  if (kind === "box") return s.call("spell", "box", a, reach, width / 2, facing);
  return s.call("spell", "cone", a, reach, facing, s.call("halfAngle", "radians", spell.halfAngle));
}
