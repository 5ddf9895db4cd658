import { Ref, Script, type Unit } from "../code/script.ts";
import { finestStep, roundTo } from "../figure/view.ts";
import { hz } from "../library.ts";
import { castSpell } from "../spell.ts";
import { t, type Text } from "../text.ts";
import type { ArenaScene } from "./scene.ts";

const MOST_UNITS = 200;
const STAND_INS = 12;

function standIns({ view }: ArenaScene): Unit[] {
  const random = hz.randomSeed(3);
  const room = hz.box(view.center, view.width / 3, view.height / 3, 0);
  const short = (value: number): number => roundTo(value, finestStep(view));
  return Array.from({ length: STAND_INS }, () => {
    const { x, y } = hz.randomPoint(random, room);
    return { x: short(x), y: short(y), radius: short(view.cell / 2) };
  });
}

/** The arena's query as a script, over few enough units to read, and a note where they differ. */
export function sampleScript(scene: ArenaScene): [Script, Text | undefined] {
  const { units, spell, walls, blocking } = scene;
  const listed =
    typeof units === "number"
      ? standIns(scene)
      : Array.from(units.radius.subarray(0, MOST_UNITS), (radius, index) => ({
          x: units.x[index] ?? 0,
          y: units.y[index] ?? 0,
          radius,
        }));

  const s = new Script();
  const shape = castSpell(s, spell);
  const sight =
    blocking && walls.length > 0
      ? {
          from: spell.kind === "polygon" ? s.point("a", spell.a) : new Ref("a", "point", spell.a),
          walls: s.walls("walls", walls),
        }
      : undefined;
  const hits = s.query("hits", s.crowd("crowd", listed), shape, sight);
  s.show(t("Hit", "Задето"), hits.pick("count", hits.value.length));

  const whole = typeof units !== "number" && units.ids.length === listed.length;
  const note = t(
    `Only ${listed.length} units stand in for the crowd: put yours in their place.`,
    `Вместо всей толпы здесь лишь ${listed.length} юнитов: подставьте своих.`,
  );
  return [s, whole ? undefined : note];
}
