import { arc, arrow, disc, segment, spot } from "../figure/marks.ts";
import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, slider, xy } from "./chapter.ts";
import { term, tex } from "./tex.ts";
import { near, RADIANS } from "./words.ts";

export default chapter({
  id: "polar",
  title: t("Polar offset", "Полярное смещение"),
  lead: t(
    "A hero at A blinks a fixed distance toward the cursor. Where does the hero land?",
    "Герой из точки A прыгает на заданное расстояние в сторону курсора. Где он окажется?",
  ),
  body: [
    t(
      "“Go 300 steps that way” names a place by a distance and an angle. These are *polar coordinates*. A game stores x and y, so we need to translate.",
      "«Пройди 300 шагов вон туда» — это место, заданное расстоянием и углом. Такие координаты называют *полярными*. Игра же хранит x и y, так что нужен перевод.",
    ),
    t(
      "Take a single step of length 1 at the angle θ. The *cosine* of θ is how far that step carried you right, and the *sine* is how far up. That is all they are: two numbers between −1 and 1 that split a step into across and up.",
      "Сделайте один шаг длиной 1 под углом θ. *Косинус* θ — это сколько вы при этом прошли вправо, а *синус* — сколько вверх. Больше в них ничего нет: два числа от −1 до 1, которые раскладывают шаг на «вбок» и «вверх».",
    ),
    t(
      "For a longer way, multiply both by the distance d, then add the starting point. This one move spawns a missile ahead of its caster, throws a victim back, and puts guards round a tower.",
      "Для пути подлиннее умножьте оба числа на расстояние d и прибавьте начальную точку. Одним этим приёмом создают снаряд перед магом, отбрасывают жертву и расставляют стражу вокруг башни.",
    ),
  ],
  goals: [
    t("Find a direction whose cosine is 0.", "Найдите направление, у которого косинус равен 0."),
    t("Blink backward, away from the cursor.", "Прыгните назад, прочь от курсора."),
  ],
  handles: { a: ["ink"], cursor: ["muted", t("cursor", "курсор")] },
  controls: { distance: slider(t("Distance d", "Расстояние d"), -300, 300, 10) },
  start: { points: { a: xy(-100, -50), cursor: xy(300, 250) }, values: { distance: 280 } },
  trap: {
    button: t("Click on the hero", "Щёлкнуть по герою"),
    snippet: "b = a + (cursor - a) / length(cursor - a) * d",
    why: t(
      "With the cursor on the hero the length is 0, and 0 / 0 is “not a number”: the hero vanishes from the map. `angle_to` answers 0 there, so the hero blinks to the right.",
      "Когда курсор стоит на герое, длина равна 0, а 0 / 0 — это «не число», и герой пропадает с карты. `angle_to` в таком случае отвечает 0, и герой прыгает вправо.",
    ),
    scene: { points: { a: xy(-100, -50), cursor: xy(-100, -50) } },
  },
  build({ points: { a, cursor }, values: { distance } }, s) {
    const from = s.point("a", a);
    const angle = s.call("angle", "angleTo", from, s.point("cursor", cursor));
    const landing = s.call("b", "polar", from, s.number("distance", distance), angle);
    s.show(RADIANS, angle, 3);
    const b = s.show(t("Landing point B", "Конец прыжка B"), landing);
    const { x: cos, y: sin } = hz.direction(angle.value);
    const corner = xy(b.x, a.y);
    return {
      marks: [
        disc(a, Math.abs(distance), { tone: "muted", stroke: "dotted" }),
        segment(a, cursor, { tone: "muted", stroke: "thin" }),
        spot(b, "diamond", { tone: "green", label: "B" }),
        segment(a, corner, { tone: "blue", stroke: "dashed", label: "d · cos θ" }),
        segment(corner, b, { tone: "orange", stroke: "dashed", label: "d · sin θ" }),
        arrow(a, b, { tone: "green", label: "d" }),
        arc(a, 80, 0, angle.value, { stroke: "thin", label: "θ" }),
      ],
      formula: [
        tex`B_x = A_x + \blue{d \cos\theta} = ${a.x} + \blue{${term(distance)} \cdot ${term(cos, 3)}} = \green{${rounded(b.x, 1)}}`,
        tex`B_y = A_y + \orange{d \sin\theta} = ${a.y} + \orange{${term(distance)} \cdot ${term(sin, 3)}} = \green{${rounded(b.y, 1)}}`,
      ],
      met: [near(cos, 0, 0.02), distance < 0],
    };
  },
});
