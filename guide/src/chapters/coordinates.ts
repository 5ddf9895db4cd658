import { area, arrow, path, spot } from "../figure/marks.ts";
import { outline } from "../figure/outline.ts";
import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, ORIGIN, xy } from "./chapter.ts";
import { term, tex } from "./tex.ts";
import { USUAL } from "./words.ts";

export default chapter({
  id: "coordinates",
  title: t("Coordinates", "Координаты"),
  lead: t(
    "Every place on a map is two numbers. Drag the point P and watch them change.",
    "Любое место на карте задают два числа. Потяните точку P и посмотрите, как они меняются.",
  ),
  body: [
    t(
      "Pick one spot and call it the *origin*, (0, 0). Now any other spot can be given as directions from there: *x* says how far to go right, and *y* how far to go up. A minus means the opposite way, left or down.",
      "Выберем одно место и назовём его *началом координат*, (0, 0). Теперь к любому другому можно указать дорогу: *x* говорит, сколько пройти вправо, а *y* — сколько вверх. Минус означает «в обратную сторону»: влево или вниз.",
    ),
    t(
      "Subtract one point from another, x from x and y from y, and you get a *vector*: not a place, but a step from one place to the other. The blue arrow is P − M, the step from the middle of the map to P. Take the same step backward from M and you land on the opposite side: a fair spot for the other team’s base.",
      "Вычтите одну точку из другой (x из x, y из y), и получится *вектор*: уже не место, а шаг от одного места к другому. Синяя стрелка — это P − M, шаг от середины карты до P. Сделайте такой же шаг от M назад, и окажетесь ровно напротив: там можно по-честному поставить базу второй команды.",
    ),
    t(
      "In this guide y points up. On many screens it points down. Every formula still holds there; only the picture is flipped.",
      "В этом учебнике ось y смотрит вверх. На многих экранах она смотрит вниз. Все формулы остаются верными и там, только картинка перевёрнута.",
    ),
  ],
  goals: [
    t("Put P where both x and y are negative.", "Поставьте P туда, где и x, и y отрицательны."),
    t(
      "Make the step P − M equal (0, 200). Snapping helps.",
      "Сделайте шаг P − M равным (0, 200). Поможет привязка к сетке.",
    ),
  ],
  handles: { p: ["blue"], m: ["muted", t("middle M", "середина M")] },
  start: { points: { p: xy(250, 200), m: xy(-50, 50) } },
  trap: {
    button: t("Move the map off center", "Сдвинуть карту"),
    snippet: "opposite = (-p.x, -p.y)",
    why: t(
      "This mirrors about the origin, not the middle of the map. Once a map has been resized the two differ, and the base lands off the map.",
      "Так точка отражается относительно начала координат, а не середины карты. Стоит изменить границы карты, и база окажется за её краем.",
    ),
    scene: { points: { p: xy(350, 250), m: xy(100, 150) } },
  },
  build({ points: { p, m }, trap }, s, say) {
    const point = s.point("p", p);
    const middle = s.point("middle", m);
    const step = s.call("step", "subtract", point, middle);
    const opposite = s.call("opposite", "subtract", middle, step);
    s.show(t("Step P − M", "Шаг P − M"), step);
    s.show(t("Opposite point", "Точка напротив"), opposite);
    return {
      marks: [
        area(outline(hz.box(m, 350, 200, 0)), { tone: "muted", stroke: "thin", fill: "tint" }),
        spot(hz.add(m, xy(-280, 200)), "none", { tone: "muted", label: say(t("map", "карта")) }),
        path([xy(0, p.y), p], { tone: "blue", stroke: "dotted", label: `x = ${rounded(p.x)}` }),
        path([xy(p.x, 0), p], { tone: "blue", stroke: "dotted", label: `y = ${rounded(p.y)}` }),
        spot(ORIGIN, "dot", { label: "(0, 0)" }),
        arrow(m, p, { tone: "blue" }),
        arrow(m, opposite.value, { tone: "orange", stroke: "dashed" }),
        spot(opposite.value, "diamond", { tone: "orange", label: say(t("opposite", "напротив")) }),
        ...(trap ? [spot(hz.scale(p, -1), "cross", { tone: "red", label: say(USUAL) })] : []),
      ],
      formula: [
        tex`P - M = {(${p.x} - ${term(m.x)},\ ${p.y} - ${term(m.y)})} = \blue{${step.value}}`,
        tex`M - \blue{${step.value}} = \orange{${opposite.value}}`,
      ],
      met: [p.x < 0 && p.y < 0, step.value.x === 0 && step.value.y === 200],
    };
  },
});
