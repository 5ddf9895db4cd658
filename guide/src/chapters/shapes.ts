import { area, disc, type Mark, segment, spot } from "../figure/marks.ts";
import { outline } from "../figure/outline.ts";
import { hz, pointsOf } from "../library.ts";
import { castSpell, HALF_ANGLE, hasWidth, SPELL_KINDS, SPELL_NAMES, WIDTH } from "../spell.ts";
import { rounded, t } from "../text.ts";
import { chapter, slider, xy } from "./chapter.ts";
import { tex, words } from "./tex.ts";

const CONE = SPELL_KINDS.indexOf("cone");

export default chapter({
  id: "shapes",
  title: t("Hit shapes", "Зоны поражения"),
  lead: t(
    "A spell covers an area, and a unit has a body. It is a hit if the two share a point.",
    "Заклинание накрывает область, а у юнита есть тело. Если у них есть общая точка, это попадание.",
  ),
  body: [
    t(
      "Six shapes cover nearly every spell: a *circle* for a blast, a *ring* for a nova, a *capsule* for a beam, a *cone* for a breath, a *box* for a wall of fire, and a *polygon* for all else.",
      "Шести фигур хватает почти на любое заклинание: *круг* для взрыва, *кольцо* для волны, *капсула* для луча, *конус* для дыхания, *прямоугольник* для стены огня и *многоугольник* для всего остального.",
    ),
    t(
      "A unit is a disc, and one rule serves every shape. Find the point of the shape closest to the unit’s center. If the gap to it is no more than the unit’s radius, the unit is hit. For a center inside the shape, the gap is 0.",
      "Юнит — это круг, и для всех фигур работает одно правило. Найдём точку фигуры, ближайшую к центру юнита. Если зазор до неё не больше радиуса юнита, он задет. Когда центр внутри фигуры, зазор равен 0.",
    ),
    t(
      "`touches` asks this about one unit. For an army, put the units in a *crowd* and ask once: it looks only at those near the shape. That is what the arena does on every frame.",
      "`touches` отвечает на этот вопрос для одного юнита. Целую армию поместите в *толпу*, crowd, и спросите один раз: она проверит лишь тех, кто рядом с фигурой. Именно так в каждом кадре работает арена.",
    ),
  ],
  goals: [
    t(
      "Get the unit hit while its center is outside.",
      "Заденьте юнита так, чтобы его центр остался снаружи.",
    ),
    t("Hide the unit in the hole of the ring.", "Спрячьте юнита в дыре кольца."),
  ],
  handles: { a: ["orange"], b: ["orange"], unit: ["blue", t("unit", "юнит")] },
  controls: {
    kind: {
      kind: "choice",
      label: t("Shape", "Фигура"),
      options: SPELL_KINDS.map((kind) => SPELL_NAMES[kind]),
    },
    halfAngle: { ...slider(HALF_ANGLE, 1, 180, 1, "°"), shown: ({ kind }) => kind === CONE },
    width: {
      ...slider(WIDTH, 0, 300, 10),
      shown: ({ kind = CONE }) => hasWidth(SPELL_KINDS[kind]),
    },
    radius: slider(t("Radius of the unit, r", "Радиус юнита, r"), 0, 150, 5),
  },
  start: {
    points: { a: xy(-150, -50), b: xy(150, 50), unit: xy(300, 200) },
    values: { kind: CONE, halfAngle: 35, width: 120, radius: 60 },
  },
  trap: {
    button: t("Breathe on a giant", "Дохнуть на великана"),
    snippet: "hit = distance(a, unit) <= range\n   && abs(turn) <= half_angle",
    why: t(
      "This tests only the unit’s center. The flames visibly wash over the giant, its center is outside the cone, and it takes no damage.",
      "Так проверяется только центр юнита. Пламя на глазах у игрока накрывает великана, но его центр вне конуса, и урона нет.",
    ),
    scene: {
      points: { a: xy(-300, -150), b: xy(250, -150), unit: xy(50, 100) },
      values: { kind: CONE, halfAngle: 25, width: 120, radius: 150 },
    },
  },
  build({ points: { a, b, unit }, values: { kind: index, halfAngle, width, radius } }, s, say) {
    const kind = SPELL_KINDS[index] ?? "cone";
    const reach = hz.distance(a, b);
    const star = pointsOf(hz.star(a, reach / 2, reach, hz.angleTo(a, b), 5));
    const corners = star.map(({ x, y }) => xy(Math.round(x), Math.round(y)));
    const shape = castSpell(s, { kind, a, b, halfAngle, width, corners });
    const center = s.point("center", unit);
    const hit = s.show(
      t("Hit", "Попадание"),
      s.call("hit", "touches", center, s.number("radius", radius), shape),
    );

    const closest = hz.closest(unit, shape.value);
    const gap = hz.distance(unit, closest);
    const tone = hit ? "green" : "blue";
    const measure: Mark[] = [
      spot(closest, "diamond", { label: "C" }),
      segment(unit, closest, { stroke: "dashed", label: rounded(gap, 1) }),
    ];
    return {
      marks: [
        area(outline(shape.value), { tone: "orange", fill: "tint" }),
        disc(unit, radius, hit ? { tone, stroke: "bold", fill: "hatch" } : { tone }),
        ...(gap > 0 ? measure : []),
      ],
      formula: [
        tex`|${words(say(t("unit", "юнит")))} - C| = ${rounded(gap, 1)} ${hit ? tex`\le` : ">"} r = ${radius}\ \ \Rightarrow\ \ ${words(say(hit ? t("hit", "попадание") : t("miss", "промах")))}`,
      ],
      met: [hit && gap > 0, kind === "ring" && !hit && hz.distance(a, unit) < reach],
    };
  },
});
