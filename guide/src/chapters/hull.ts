import { area, arrow, type Mark, path, spot } from "../figure/marks.ts";
import { hz, pointsOf } from "../library.ts";
import { type Say, t } from "../text.ts";
import { chapter, type Diagram, ORIGIN, xy } from "./chapter.ts";
import { type HullStep, hullSteps } from "./hull-steps.ts";
import { tex, words } from "./tex.ts";

function explain({ chain, test }: HullStep, say: Say): Omit<Diagram, "met"> {
  const band = path(chain, { tone: "blue", stroke: "bold" });
  if (!test) {
    const note =
      chain.length > 1
        ? t("Stretch the band to the next point.", "Тянем резинку к следующей точке.")
        : t("Start at the leftmost point.", "Начинаем с самой левой точки.");
    const here = chain
      .slice(-1)
      .map((at) => spot(at, "none", { label: say(t("here", "мы здесь")) }));
    return { marks: [band, ...here], formula: [words(say(note)), tex`\phantom{A}`] };
  }
  const { a, b, c, kept } = test;
  const tone = kept ? "green" : "red";
  const verdict = kept
    ? t("A left turn: B stays.", "Поворот влево: B остаётся.")
    : t("Not a left turn: B is dropped.", "Поворот не влево: B убираем.");
  const marks: Mark[] = [
    band,
    ...[arrow(a, b, { tone, stroke: "dashed" }), arrow(b, c, { tone, stroke: "dashed" })],
    ...Object.entries({ A: a, B: b, C: c }).map(([label, at]) => spot(at, "dot", { tone, label })),
  ];
  const product = hz.cross(hz.subtract(b, a), hz.subtract(c, a));
  return {
    marks,
    formula: [tex`AB \times AC = ${product} ${kept ? ">" : tex`\le`} 0`, words(say(verdict))],
  };
}

export default chapter({
  id: "hull",
  title: t("The convex hull", "Выпуклая оболочка"),
  lead: t(
    "What is the tightest fence round a squad? Let a rubber band snap round it.",
    "Как обнести отряд самым коротким забором? Накиньте на него резинку.",
  ),
  body: [
    t(
      "The band catches on the outermost points and skips the rest. Its shape is the *convex hull*. “Convex” means without dents: walk round it counter-clockwise and you only ever turn left.",
      "Резинка зацепится за крайние точки и не тронет остальные. Её форма и есть *выпуклая оболочка*. «Выпуклая» значит «без вмятин»: обходя её против часовой стрелки, вы поворачиваете только влево.",
    ),
    t(
      "That gives a method, Andrew’s *monotone chain*. Sort the points from left to right and stretch the band to each in turn. If the last three make anything but a left turn, the middle one is not a corner: drop it and look again.",
      "Отсюда и алгоритм, *монотонная цепочка* Эндрю. Отсортируем точки слева направо и будем тянуть резинку к каждой по очереди. Если три последние точки не дают поворота влево, средняя — не вершина: убираем её и смотрим снова.",
    ),
    t(
      "Reaching the right end finishes the bottom of the hull. The same walk back makes the top. Step through it with the buttons: every decision is a single call of `side`.",
      "Дойдя до правого края, мы получим низ оболочки. Тот же путь обратно даст верх. Пройдите его по шагам с помощью кнопок: каждое решение — это один вызов `side`.",
    ),
  ],
  goals: [
    t("Step to a moment when a point is dropped.", "Дойдите до шага, на котором точку убирают."),
    t("Make every point a corner of the hull.", "Сделайте каждую точку вершиной оболочки."),
  ],
  handles: {},
  controls: {
    step: {
      kind: "stepper",
      label: t("Step", "Шаг"),
      last: (cloud) => hullSteps(cloud).length - 1,
    },
  },
  cloud: { kind: "loose", tone: "ink", min: 1 },
  start: {
    cloud: [
      xy(-350, 0),
      xy(-200, -250),
      xy(-150, 250),
      xy(-100, -50),
      xy(50, 100),
      xy(150, -200),
      xy(250, 200),
      xy(350, -50),
    ],
    values: { step: Infinity },
  },
  trap: {
    button: t("Line the squad up", "Построить отряд в шеренги"),
    snippet: "sort(points, by_x)\nwhile (cross(a, b, c) < 0) drop(b)",
    why: t(
      "In a formation many points share an x or a line. Sorting by x alone leaves their order to chance, and `< 0` keeps points in the middle of an edge. This hull has four corners, not eight.",
      "В строю у многих точек общий x или общая прямая. Сортировка по одному x оставляет их порядок на волю случая, а `< 0` сохраняет точки посреди ребра. У этой оболочки четыре вершины, а не восемь.",
    ),
    scene: { cloud: [-250, 0, 250].flatMap((x) => [0, 200, -200].map((y) => xy(x, y))) },
  },
  build({ cloud, values }, s, say) {
    const hull = s.call("hull", "hull", s.points("squad", cloud));
    const corners = pointsOf(hull.value);
    const count = s.show(t("Corners", "Вершин"), hull.pick("count", corners.length));
    s.show(t("First corner", "Первая вершина"), hull.pick("first", corners[0] ?? ORIGIN));
    const step = hullSteps(cloud).slice(0, -1)[values.step];
    const met = [step?.test?.kept === false, count === cloud.length];
    if (step) return { ...explain(step, say), met };
    return {
      marks: [
        area([corners], { tone: "blue", stroke: "bold", fill: "tint" }),
        ...corners.map((at, index) => spot(at, "dot", { tone: "blue", label: `${index + 1}` })),
      ],
      formula: [
        tex`AB \times AC > 0\ \ ${words(say(t("at every corner B", "в каждой вершине B")))}`,
        tex`${cloud.length} - ${cloud.length - count}\ ${words(say(t("dropped", "убрано")))} = \blue{${count}}`,
      ],
      met,
    };
  },
});
