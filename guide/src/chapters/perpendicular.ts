import { line, rightAngle, segment, spot } from "../figure/marks.ts";
import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, xy } from "./chapter.ts";
import { tex } from "./tex.ts";

export default chapter({
  id: "perpendicular",
  title: t("The perpendicular from a point", "Перпендикуляр из точки"),
  lead: t(
    "A beam goes from A to B. How close does it pass to the unit at P?",
    "Луч бьёт из A в B. Насколько близко он пройдёт от юнита в точке P?",
  ),
  body: [
    t(
      "The shortest way from a point to a line meets it at a right angle. The place where it arrives is the *foot* of the perpendicular, F. Think of it as the shadow of P on the line.",
      "Кратчайший путь от точки до прямой упирается в неё под прямым углом. Место, куда он приходит, называют *основанием* перпендикуляра, F. Считайте, что это тень точки P на прямой.",
    ),
    t(
      "The dot product measures such shadows. Divide it by the squared length of AB and you get t, the share of the way from A to B: 0 at A, 1 at B, and 0.5 in the middle.",
      "Такие тени измеряет скалярное произведение. Разделите его на квадрат длины AB и получите t, долю пути от A к B: 0 в точке A, 1 в точке B и 0,5 посередине.",
    ),
    t(
      "A line is endless, but a beam is a *segment*, with two ends. Where t leaves the range from 0 to 1, the closest point of the segment is simply the nearer end. A line cast hits whoever is close enough to that point. Measure to the endless line instead, and you will also hit those behind the caster.",
      "Прямая бесконечна, а наш луч — это *отрезок* с двумя концами. Когда t выходит за пределы от 0 до 1, ближайшей точкой отрезка становится просто его конец. Заклинание по линии задевает тех, кто достаточно близок к этой точке. Если же мерить до бесконечной прямой, достанется и тем, кто стоит у мага за спиной.",
    ),
  ],
  goals: [
    t(
      "Stand behind the caster, so that t is negative.",
      "Встаньте за спиной у мага, чтобы t стало отрицательным.",
    ),
    t("Step into the beam: come closer than 10.", "Шагните под луч: подойдите ближе чем на 10."),
  ],
  handles: { a: ["blue"], b: ["blue"], p: ["orange"] },
  start: { points: { a: xy(-250, -150), b: xy(250, 50), p: xy(-50, 250) } },
  trap: {
    button: t("Fire straight up", "Выстрелить вверх"),
    snippet: "k = (b.y - a.y) / (b.x - a.x)\nk2 = -1 / k",
    why: t(
      "Going by slopes divides by zero for a vertical beam, and again for a level one. Special cases hide that, but a nearly vertical beam still loses most of its digits.",
      "Расчёт через наклоны делит на ноль и для вертикального луча, и для горизонтального. Это можно прикрыть особыми случаями, но почти вертикальный луч всё равно потеряет большую часть точности.",
    ),
    scene: { points: { a: xy(100, -250), b: xy(100, 250), p: xy(-200, 100) } },
  },
  build({ points: { a, b, p } }, s) {
    const given = [s.point("a", a), s.point("b", b), s.point("p", p)] as const;
    const foot = s.show(t("Foot F", "Основание F"), s.call("foot", "lineClosest", ...given));
    const closest = s.call("closest", "segmentClosest", ...given);
    s.show(t("Closest on the segment", "Ближайшая на отрезке"), closest);
    const gap = s.show(
      t("Distance to it", "Расстояние до неё"),
      s.call("gap", "distance", given[2], closest),
    );

    const beam = hz.subtract(b, a);
    const shadow = hz.dot(hz.subtract(p, a), beam);
    const squared = hz.dot(beam, beam);
    const share = squared > 0 ? shadow / squared : 0;
    return {
      marks: [
        line(a, b, { tone: "blue", stroke: "thin" }),
        segment(a, b, { tone: "blue", stroke: "bold" }),
        segment(p, foot, { tone: "muted", stroke: "dashed" }),
        rightAngle(foot, p, share < 0.5 ? b : a),
        segment(p, closest.value, { tone: "green", label: rounded(gap, 1) }),
        spot(foot, "diamond", { tone: "green", label: `F, t = ${rounded(share)}` }),
      ],
      formula: [
        tex`t = \frac{(P - A) \cdot (B - A)}{|B - A|^2} = \frac{${shadow}}{${squared}} ${squared > 0 ? "=" : tex`\to`} ${rounded(share, 3)}`,
        tex`F = A + t\,(B - A) = \green{${foot}}`,
      ],
      met: [share < 0, gap < 10],
    };
  },
});
