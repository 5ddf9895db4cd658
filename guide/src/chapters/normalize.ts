import { arc, arcPoints, area, path, segment, spot } from "../figure/marks.ts";
import { roundTo } from "../figure/view.ts";
import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, slider, xy } from "./chapter.ts";
import { term, tex } from "./tex.ts";
import { inDegrees } from "./words.ts";

export default chapter({
  id: "normalize",
  title: t("Normalizing an angle", "Нормализация угла"),
  lead: t(
    "Draw a pentagram by turning again and again, and the angles grow past a full circle.",
    "Нарисуйте пентаграмму, поворачиваясь снова и снова, и углы перевалят за полный оборот.",
  ),
  body: [
    t(
      "A pentagram is five polar offsets from its center A. Start at the tip B, turn by two fifths of a circle, 144°, and draw a line to the tip there. Five such turns close the star, and by then you have gone round twice.",
      "Пентаграмма — это пять полярных смещений от центра A. Начните с вершины B, повернитесь на две пятых оборота, то есть на 144°, и проведите линию к новой вершине. Пять поворотов замкнут звезду, а вы к этому времени обернётесь дважды.",
    ),
    t(
      "Pick a tip with the slider. The orange spiral is all the turning that led there, and the blue arc is the short way to the same direction. For drawing, either will do. For comparing they will not: 378° and 18° point the same way, yet they are different numbers.",
      "Выберите вершину ползунком. Оранжевая спираль — весь пройденный поворот, а синяя дуга — короткий путь к тому же направлению. Для рисования годится любой из углов. Для сравнения — нет: 378° и 18° смотрят в одну сторону, но числа это разные.",
    ),
    t(
      "To *normalize* an angle is to remove whole turns until it lies above −180° and at most 180°. After that every direction has exactly one name.",
      "*Нормализовать* угол — значит убрать из него целые обороты, чтобы он стал больше −180° и не больше 180°. После этого у каждого направления остаётся ровно одно имя.",
    ),
  ],
  goals: [
    t(
      "Find a tip whose angle needs no normalizing.",
      "Найдите вершину, угол которой нормализовать не нужно.",
    ),
    t(
      "Make a positive angle come out negative.",
      "Добейтесь, чтобы положительный угол превратился в отрицательный.",
    ),
  ],
  handles: { a: ["ink"], b: ["ink"] },
  controls: { turns: slider(t("Turns of 144°, k", "Поворотов по 144°, k"), 0, 10) },
  start: { points: { a: xy(0, -20), b: xy(0, 300) }, values: { turns: 3 } },
  trap: {
    button: t("Keep on turning", "Крутиться дальше"),
    snippet: "if (angle > 180) angle -= 360",
    why: t(
      "It takes away one turn only, so 1098° becomes 738°, still out of range. With `while` in place of `if`, it hangs on a huge angle, where subtracting 360 no longer changes a float.",
      "Так убирается лишь один оборот: из 1098° выйдет 738°, и это всё ещё слишком много. А с `while` вместо `if` код зависнет на огромном угле, который от вычитания 360 уже не меняется.",
    ),
    scene: { values: { turns: 7 } },
  },
  build({ points: { a, b }, values: { turns } }, s, say) {
    const first = roundTo(hz.degrees(hz.angleTo(a, b)), 0.1);
    const total = roundTo(first + 144 * turns, 0.1);
    const center = s.point("a", a);
    const radius = s.call("radius", "distance", center, s.point("b", b));
    const angle = s.call("angle", "radians", s.number("degrees", total));
    const normalized = s.call("normalized", "angleNormalize", angle);
    s.show(t("Turned, radians", "Поворот, радианы"), angle, 3);
    const short = s.show(t("Normalized", "После нормализации"), normalized, 3);
    const tip = s.show(t("Tip", "Вершина"), s.call("tip", "polar", center, radius, normalized));

    const tips = [0, 1, 2, 3, 4, 0].map((k) =>
      hz.polar(a, radius.value, hz.radians(first + 144 * k)),
    );
    const removed = Math.round((total - hz.degrees(short)) / 360);
    const spiral = arcPoints(a, radius.value * 0.42, 0, angle.value, radius.value * 0.25);
    return {
      marks: [
        area([tips], { tone: "muted", stroke: "thin", fill: "tint" }),
        path(tips.slice(0, turns + 1)),
        segment(a, hz.polar(a, radius.value, 0), { tone: "muted", stroke: "dashed" }),
        segment(a, tip, { tone: "green", stroke: "dashed" }),
        spot(tip, "diamond", { tone: "green", label: `${say(t("tip", "вершина"))} ${turns}` }),
        path(spiral, { tone: "orange", arrow: true }),
        spot(spiral.at(-1) ?? a, "none", { tone: "orange", label: `${rounded(total)}°` }),
        arc(a, radius.value * 0.2, 0, short, { tone: "blue", label: inDegrees(short) }),
      ],
      formula: [
        tex`\theta = \theta_B + k \cdot 144^\circ = ${first}^\circ + ${turns} \cdot 144^\circ = \orange{${total}^\circ}`,
        tex`\orange{${total}^\circ} - ${term(removed)} \cdot 360^\circ = \blue{${rounded(hz.degrees(short), 1)}^\circ}`,
      ],
      met: [removed === 0, total > 0 && short < 0],
    };
  },
});
