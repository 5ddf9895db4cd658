import { area, rightAngle, segment } from "../figure/marks.ts";
import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, ORIGIN, xy } from "./chapter.ts";
import { tex } from "./tex.ts";
import { DISTANCE } from "./words.ts";

export default chapter({
  id: "distance",
  title: t("Distance in the plane", "Расстояние на плоскости"),
  lead: t(
    "Is the target in range? Between any two points hides a triangle that has the answer.",
    "Достанет ли выстрел до цели? Между любыми двумя точками прячется треугольник, который знает ответ.",
  ),
  body: [
    t(
      "Go from A to B as a rook would: first across, then up. Both legs are distances on a line, which you can already measure. We call them Δx and Δy; the Greek letter Δ, “delta”, just means “difference”.",
      "Пройдём от A до B, как ладья: сначала вбок, потом вверх. Оба отрезка пути — расстояния на прямой, а их вы уже умеете считать. Назовём их Δx и Δy: греческая буква Δ, «дельта», означает просто «разность».",
    ),
    t(
      "The legs meet at a right angle, and the straight way closes the triangle. For such a triangle the *Pythagorean theorem* says: multiply each leg by itself, add the two, and you get the long side multiplied by itself. The *square root* √ undoes that last multiplication.",
      "Эти отрезки сходятся под прямым углом, а путь напрямик замыкает треугольник. Для него верна *теорема Пифагора*: умножьте каждую короткую сторону на себя, сложите, и получится длинная сторона, умноженная на себя. *Квадратный корень* √ отменяет это последнее умножение.",
    ),
    t(
      "Notice that the straight way is never longer than the two legs together, and never shorter than either. That is a quick check of any answer.",
      "Заметьте: путь напрямик не бывает длиннее суммы двух сторон и не бывает короче любой из них. Так можно быстро проверить любой ответ.",
    ),
  ],
  goals: [
    t(
      "Flatten the triangle, so that the distance equals one leg.",
      "Сплющите треугольник, чтобы расстояние сравнялось с одной из сторон.",
    ),
    t(
      "Find legs that give exactly 500, with neither of them zero.",
      "Подберите две ненулевые стороны, которые дают ровно 500.",
    ),
  ],
  handles: { a: ["ink"], b: ["ink"] },
  start: { points: { a: xy(-300, -150), b: xy(300, 200) } },
  trap: {
    button: t("Zoom out to a huge map", "Взять огромную карту"),
    snippet: "int squared = dx * dx + dy * dy;",
    why: t(
      "A 32-bit integer ends near 2.1 billion, and 60,000² is 3.6 billion. The sum wraps to a negative number, so the farthest unit looks like the nearest.",
      "32-битное целое кончается около 2,1 миллиарда, а 60 000² — это 3,6 миллиарда. Сумма переполняется и уходит в минус, и самый дальний юнит кажется самым близким.",
    ),
    scene: {
      points: { a: xy(-24000, -18000), b: xy(24000, 18000) },
      view: { center: ORIGIN, width: 80000, height: 60000, cell: 6000 },
    },
  },
  build({ points: { a, b }, view }, s) {
    const distance = s.call("distance", "distance", s.point("a", a), s.point("b", b));
    s.show(DISTANCE, distance);
    const corner = xy(b.x, a.y);
    const dx = hz.distance1d(a.x, b.x);
    const dy = hz.distance1d(a.y, b.y);
    return {
      marks: [
        area([[a, corner, b]], { tone: "green", stroke: "none", fill: "tint" }),
        rightAngle(corner, a, b, view.width / 45),
        segment(a, b, { tone: "green", stroke: "bold", label: `d = ${rounded(distance.value)}` }),
        segment(a, corner, { tone: "blue", label: `Δx = ${rounded(dx)}` }),
        segment(corner, b, { tone: "orange", label: `Δy = ${rounded(dy)}` }),
      ],
      formula: [
        tex`d = \sqrt{\blue{\Delta x}^2 + \orange{\Delta y}^2} = \sqrt{\blue{${dx}}^2 + \orange{${dy}}^2} = \green{${distance.value}}`,
      ],
      met: [dx === 0 || dy === 0, dx > 0 && dy > 0 && distance.value === 500],
    };
  },
});
