import { arrow, path, spot } from "../figure/marks.ts";
import { rounded, t } from "../text.ts";
import { chapter, PLANE, xy } from "./chapter.ts";
import { term, tex } from "./tex.ts";
import { DISTANCE, USUAL } from "./words.ts";

export default chapter({
  id: "distance-1d",
  title: t("Distance on a line", "Расстояние на прямой"),
  lead: t(
    "Start with a world that is one straight road. How far is it from A to B?",
    "Начнём с мира, в котором есть лишь одна прямая дорога. Сколько по ней идти от A до B?",
  ),
  body: [
    t(
      "On a line a place is a single number, like a milepost. From post 100 to post 350 there are 350 − 100 = 250 steps. So distance is a subtraction.",
      "На прямой место задаётся одним числом, как на километровом столбе. От столба 100 до столба 350 ровно 350 − 100 = 250 шагов. Значит, расстояние — это вычитание.",
    ),
    t(
      "Walk the other way and the subtraction gives −250. The sign is useful, since it tells the direction, but the road has not become shorter than nothing. Drop the minus and what remains is the *absolute value*, written between two bars: |−250| = 250.",
      "Пойдём обратно, и вычитание даст −250. Знак полезен, он показывает направление, но дорога не стала короче нуля. Отбросим минус, и останется *модуль* числа. Его пишут между двумя чертами: |−250| = 250.",
    ),
    t(
      "Negative places need no special care. Subtracting a negative number adds it, which counts the steps on both sides of zero.",
      "Отрицательные координаты не требуют ничего особенного. Вычесть отрицательное число — значит прибавить, так что шаги по обе стороны от нуля сложатся сами.",
    ),
  ],
  goals: [
    t("Make b − a negative.", "Сделайте разность b − a отрицательной."),
    t(
      "Get a distance of 300 with both points left of zero.",
      "Получите расстояние 300 так, чтобы обе точки были левее нуля.",
    ),
  ],
  paper: "line",
  handles: { a: ["blue"], b: ["orange"] },
  start: { points: { a: xy(-150, 0), b: xy(250, 0) }, view: { ...PLANE, height: 480 } },
  trap: {
    button: t("Put B far to the left", "Увести B далеко влево"),
    snippet: "in_range = b - a < 100",
    why: t(
      "Here b − a is −700, and every negative number is below 100. A sword would hit anyone on its left, however far away.",
      "Здесь b − a равно −700, а любое отрицательное число меньше 100. Меч достанет каждого, кто стоит слева, как бы далеко тот ни был.",
    ),
    scene: { points: { a: xy(350, 0), b: xy(-350, 0) } },
  },
  build({ points: { a, b }, trap }, s, say) {
    const distance = s.call("distance", "distance1d", s.number("a", a.x), s.number("b", b.x));
    s.show(DISTANCE, distance);
    const difference = b.x - a.x;
    return {
      marks: [
        path([a, xy(a.x, 110), xy(b.x, 110), b], { tone: "muted", stroke: "thin" }),
        path([xy(a.x, 110), xy(b.x, 110)], {
          tone: "green",
          stroke: "bold",
          label: `|b − a| = ${rounded(distance.value)}`,
        }),
        arrow(xy(a.x, -130), xy(b.x, -130), { label: `b − a = ${rounded(difference)}` }),
        ...(trap && difference < 100
          ? [spot(xy(b.x, 170), "cross", { tone: "red", label: `${say(USUAL)}: true` })]
          : []),
      ],
      formula: [
        tex`d = |\orange{b} - \blue{a}| = {\lvert\orange{${b.x}} - \blue{${term(a.x)}}\rvert} = {|{${difference}}|} = \green{${distance.value}}`,
      ],
      met: [difference < 0, a.x < 0 && b.x < 0 && distance.value === 300],
    };
  },
});
