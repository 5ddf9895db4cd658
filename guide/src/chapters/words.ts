import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";

export const USUAL = t("usual snippet", "обычный код");
export const HERO = t("hero", "герой");
export const TARGET = t("target", "цель");
export const DISTANCE = t("Distance", "Расстояние");
export const RADIANS = t("Radians", "Радианы");
export const DEGREES = t("Degrees", "Градусы");

export function inDegrees(radians: number): string {
  return `${rounded(hz.degrees(radians), 1)}°`;
}

export function near(value: number, goal: number, slack: number): boolean {
  return Math.abs(value - goal) <= slack;
}
