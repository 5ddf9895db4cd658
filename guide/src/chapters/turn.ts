import { arc, area, arrow, segment } from "../figure/marks.ts";
import { outline } from "../figure/outline.ts";
import { hz } from "../library.ts";
import { HALF_ANGLE } from "../spell.ts";
import { rounded, t } from "../text.ts";
import { chapter, slider, xy } from "./chapter.ts";
import { term, tex } from "./tex.ts";
import { HERO, inDegrees, TARGET, USUAL } from "./words.ts";

export default chapter({
  id: "turn",
  title: t("The shortest turn and the sector", "Кратчайший поворот и сектор"),
  lead: t(
    "Should the hero turn left or right? And is the target in view already?",
    "Куда герою поворачиваться, влево или вправо? И не видит ли он цель уже сейчас?",
  ),
  body: [
    t(
      "There are always two ways to turn from one direction to another, and together they make a full circle. Subtract the facing from the direction to the target and you get one of them. Normalize it, and you have the short one.",
      "От одного направления к другому всегда ведут два поворота, и вместе они составляют полный оборот. Вычтите направление взгляда из направления на цель, и получите один из них. Нормализуйте его, и он станет кратчайшим.",
    ),
    t(
      "The *sign* of the turn is the side: plus is left, counter-clockwise, and minus is right. To turn smoothly, `angle_toward` moves that way by a limited step each tick.",
      "*Знак* поворота указывает сторону: плюс — влево, против часовой стрелки, минус — вправо. Для плавного разворота есть `angle_toward`: за каждый тик он доворачивает не больше чем на заданный шаг.",
    ),
    t(
      "The *size* of the turn says how far off the target is. If it is within half the field of view, the target lies in the *sector*. The same test blocks arrows with a shield, and with the facing reversed it detects a backstab.",
      "*Величина* поворота говорит, насколько цель в стороне. Если она не больше половины угла обзора, цель лежит в *секторе*. Та же проверка решает, отбил ли щит стрелу, а если развернуть взгляд — был ли удар в спину.",
    ),
  ],
  goals: [
    t(
      "Bring the target into the sector, right of the facing.",
      "Заведите цель в сектор справа от линии взгляда.",
    ),
    t(
      "Sneak up: stand within 20° of the hero’s back.",
      "Подкрадитесь: встаньте за спиной героя с точностью до 20°.",
    ),
  ],
  handles: {
    hero: ["ink", HERO],
    look: ["blue", t("facing", "взгляд")],
    target: ["orange", TARGET],
  },
  controls: { half: slider(HALF_ANGLE, 5, 180, 1, "°") },
  start: {
    points: { hero: xy(-100, -100), look: xy(250, 0), target: xy(-50, 250) },
    values: { half: 35 },
  },
  trap: {
    button: t("Look across the seam", "Посмотреть через шов"),
    snippet: "seen = abs(bearing - facing) <= half_angle",
    why: t(
      "The directions 166° and −166° are neighbors, but they differ by 332. The hero misses a target right in front, and spins the long way round to find it.",
      "Направления 166° и −166° — соседи, но их разность равна 332. Герой не видит цель у себя под носом и разворачивается к ней длинным путём.",
    ),
    scene: { points: { hero: xy(150, 0), look: xy(-250, 100), target: xy(-250, -100) } },
  },
  build({ points: { hero, look, target }, values: { half }, trap }, s, say) {
    const from = s.point("hero", hero);
    const facing = s.call("facing", "angleTo", from, s.point("look", look));
    const bearing = s.call("bearing", "angleTo", from, s.point("target", target));
    const halfAngle = s.call("halfAngle", "radians", half);
    const turn = s.show(
      t("Turn, radians", "Поворот, радианы"),
      s.call("turn", "angleTurn", facing, bearing),
      3,
    );
    const seen = s.show(
      t("In the sector", "В секторе"),
      s.call("seen", "angleInSector", bearing, facing, halfAngle),
    );
    const degrees = hz.degrees(turn);
    const plain = bearing.value - facing.value;
    const cone = outline(hz.cone(hero, 1300, facing.value, halfAngle.value));
    return {
      marks: [
        area(cone, { tone: seen ? "green" : "blue", stroke: "thin", fill: "tint" }),
        arrow(hero, look, { tone: "blue" }),
        segment(hero, target, { tone: "orange", stroke: "dashed" }),
        arc(hero, 190, facing.value, turn, { tone: "green", label: inDegrees(turn) }),
        ...(trap
          ? [
              arc(hero, 110, facing.value, plain, {
                tone: "red",
                stroke: "dashed",
                label: say(USUAL),
              }),
            ]
          : []),
      ],
      formula: [
        tex`\delta = \operatorname{normalize}(\orange{${inDegrees(bearing.value)}} - \blue{${term(hz.degrees(facing.value), 1)}°}) = \green{${inDegrees(turn)}}`,
        tex`|\delta| = ${rounded(Math.abs(degrees), 1)}° ${seen ? tex`\le` : ">"} ${half}°`,
      ],
      met: [seen && turn < 0, Math.abs(degrees) >= 160],
    };
  },
});
