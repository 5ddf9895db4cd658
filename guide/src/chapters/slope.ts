import { line, path, rightAngle, segment } from "../figure/marks.ts";
import { hz, type Point } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, xy } from "./chapter.ts";
import { term, tex, words } from "./tex.ts";

const NO_SLOPE = {
  vertical: t("vertical", "вертикаль"),
  none: t("no line", "нет прямой"),
};

export default chapter({
  id: "slope",
  title: t("Slope, parallel and perpendicular", "Наклон, параллельность и перпендикулярность"),
  lead: t(
    "A line runs both ways, so it has no single direction. It does have a steepness.",
    "Прямая тянется в обе стороны, и одного направления у неё нет. Зато есть крутизна.",
  ),
  body: [
    t(
      "The *slope* k is how much a line rises for each step to the right: Δy divided by Δx. A level line has 0, a diagonal has 1, and a falling line has a negative slope. Any two points of the line give the same number, in either order.",
      "*Наклон* k, он же угловой коэффициент, показывает, на сколько прямая поднимается за один шаг вправо: это Δy, делённое на Δx. У горизонтали он равен 0, у диагонали 1, а у спуска отрицателен. Любые две точки прямой, в любом порядке, дают одно и то же число.",
    ),
    t(
      "*Parallel* lines have equal slopes. *Perpendicular* lines meet at a right angle, and their slopes multiply to −1. But a vertical line has no slope at all, since its Δx is 0.",
      "У *параллельных* прямых наклоны равны. *Перпендикулярные* пересекаются под прямым углом, и произведение их наклонов равно −1. Но у вертикальной прямой наклона нет вовсе, ведь её Δx равно 0.",
    ),
    t(
      "So it is safer to multiply than to divide. Call the steps along the two lines u and v. Their *cross product* u × v is 0 for parallel lines, and their *dot product* u · v is 0 for perpendicular ones. Both work in every direction, and both will be back in the next chapters.",
      "Поэтому надёжнее умножать, а не делить. Назовём шаги вдоль двух прямых u и v. Их *векторное произведение* u × v равно 0 у параллельных прямых, а *скалярное произведение* u · v — у перпендикулярных. Оба работают при любом направлении и ещё пригодятся в следующих главах.",
    ),
  ],
  goals: [
    t(
      "Turn snapping on and make the lines parallel.",
      "Включите привязку к сетке и сделайте прямые параллельными.",
    ),
    t("Now make them perpendicular.", "А теперь — перпендикулярными."),
  ],
  handles: { a: ["blue"], b: ["blue"], c: ["orange"], d: ["orange"] },
  start: { points: { a: xy(-350, -200), b: xy(50, 0), c: xy(-50, 300), d: xy(300, -50) } },
  trap: {
    button: t("Stand a line upright", "Поставить прямую вертикально"),
    snippet: "perpendicular = k1 * k2 == -1",
    why: t(
      "A wall and a floor are plainly perpendicular, but one slope is a division by zero and the other is 0. Their product is “not a number”, and in JASS the thread silently dies.",
      "Стена и пол явно перпендикулярны, но один наклон — деление на ноль, а другой равен 0. Их произведение — «не число», а в JASS поток и вовсе молча оборвётся.",
    ),
    scene: { points: { a: xy(100, -200), b: xy(100, 250), c: xy(-250, 100), d: xy(300, 100) } },
  },
  build({ points: { a, b, c, d } }, s, say) {
    const ends = [s.point("a", a), s.point("b", b), s.point("c", c), s.point("d", d)] as const;
    s.show(t("Slope of AB", "Наклон AB"), s.call("slope", "slope", ends[0], ends[1]), 3);
    const parallel = s.show(t("Parallel", "Параллельны"), s.call("parallel", "parallel", ...ends));
    const square = s.show(
      t("Perpendicular", "Перпендикулярны"),
      s.call("perpendicular", "perpendicular", ...ends),
    );

    const steepness = (from: Point, to: Point): string => {
      const slope = hz.slope(from, to);
      return typeof slope === "number" ? `k = ${rounded(slope, 3)}` : say(NO_SLOPE[slope]);
    };
    const k = hz.slope(a, b);
    const result =
      typeof k === "number"
        ? tex`= \blue{${rounded(k, 3)}}`
        : tex`\Rightarrow ${words(say(NO_SLOPE[k]))}`;
    const u = hz.subtract(b, a);
    const v = hz.subtract(d, c);
    const [meeting] = hz.lineIntersect(a, b, c, d).points;
    return {
      marks: [
        line(a, b, { tone: "blue", stroke: "thin" }),
        line(c, d, { tone: "orange", stroke: "thin" }),
        segment(a, b, { tone: "blue", stroke: "bold", label: steepness(a, b) }),
        segment(c, d, { tone: "orange", stroke: "bold", label: steepness(c, d) }),
        path([a, xy(b.x, a.y)], { tone: "blue", stroke: "dotted", label: "Δx" }),
        path([xy(b.x, a.y), b], { tone: "blue", stroke: "dotted", label: "Δy" }),
        ...(square && meeting
          ? [rightAngle(meeting, hz.add(meeting, u), hz.add(meeting, v), 32)]
          : []),
      ],
      formula: [
        tex`k_{AB} = \frac{\Delta y}{\Delta x} = \frac{${u.y}}{${u.x}} ${result}`,
        tex`\blue{u} \times \orange{v} = \blue{${u.x}} \cdot \orange{${term(v.y)}} - \blue{${term(u.y)}} \cdot \orange{${term(v.x)}} = ${hz.cross(u, v)}`,
        tex`\blue{u} \cdot \orange{v} = \blue{${u.x}} \cdot \orange{${term(v.x)}} + \blue{${term(u.y)}} \cdot \orange{${term(v.y)}} = ${hz.dot(u, v)}`,
      ],
      met: [parallel, square],
    };
  },
});
