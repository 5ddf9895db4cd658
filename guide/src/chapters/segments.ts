import { line, type Mark, segment, spot } from "../figure/marks.ts";
import { hz, type Point } from "../library.ts";
import { t } from "../text.ts";
import { chapter, xy } from "./chapter.ts";
import { tex, words } from "./tex.ts";

const SIDES = {
  left: t("left", "слева"),
  right: t("right", "справа"),
  on: t("on it", "на прямой"),
};

export default chapter({
  id: "segments",
  title: t("Where two segments meet", "Пересечение отрезков"),
  lead: t(
    "Did the runner cross the tripwire? Four questions of “left or right” settle it.",
    "Задел ли бегун растяжку? Это решают четыре вопроса «слева или справа».",
  ),
  body: [
    t(
      "Stand at A and look at B. Any other point is on your left, on your right, or exactly on the line. The sign of the cross product tells which: plus, minus or zero. In the library this question is `side`.",
      "Встаньте в A и посмотрите на B. Любая другая точка окажется слева, справа или ровно на прямой. Где именно, скажет знак векторного произведения: плюс, минус или ноль. В библиотеке этот вопрос задаёт `side`.",
    ),
    t(
      "Two segments *cross* when each has the other’s ends on opposite sides: C and D lie astride AB, and A and B lie astride CD. One check is not enough, since the lines may meet beyond a segment’s end.",
      "Два отрезка *пересекаются*, когда концы каждого лежат по разные стороны от другого: C и D — по разные стороны от AB, а A и B — от CD. Одной проверки мало, ведь прямые могут встретиться и за концом отрезка.",
    ),
    t(
      "Zeros give two more answers. The segments *touch* if an end of one lies on the other, and they *overlap* if they share a stretch of one line. On a map built on a grid, both happen all the time.",
      "Нули дают ещё два ответа. Отрезки *касаются*, если конец одного лежит на другом, и *накладываются*, если у них есть общий участок. На карте, построенной по сетке, то и другое случается постоянно.",
    ),
  ],
  goals: [
    t(
      "Keep C and D astride the line AB, yet make the segments miss.",
      "Оставьте C и D по разные стороны от прямой AB, но разведите отрезки.",
    ),
    t("Make them touch. Snapping helps.", "Добейтесь касания. Поможет привязка к сетке."),
  ],
  handles: { a: ["blue"], b: ["blue"], c: ["orange"], d: ["orange"] },
  start: { points: { a: xy(-300, -100), b: xy(300, 200), c: xy(-100, 250), d: xy(250, -200) } },
  trap: {
    button: t("Run along the wire", "Пробежать вдоль растяжки"),
    snippet: "if (cross(b - a, d - c) == 0) return false",
    why: t(
      "“Parallel, so they never meet” forgets segments on one line. These two share a whole stretch, and the snippet reports nothing.",
      "«Параллельны, значит, не встречаются» — тут забыты отрезки на одной прямой. У этих двух целый общий участок, а код ничего не замечает.",
    ),
    scene: { points: { a: xy(-300, -100), b: xy(100, 100), c: xy(-100, 0), d: xy(300, 200) } },
  },
  build({ points: { a, b, c, d } }, s, say) {
    const ends = [s.point("a", a), s.point("b", b), s.point("c", c), s.point("d", d)] as const;
    const meeting = s.call("meeting", "segmentIntersect", ...ends);
    const kind = s.show(t("The segments", "Отрезки"), meeting.get("kind"));
    const shared = meeting.value.points;
    const [first, second] = shared;
    if (first) s.show(second ? t("From", "От") : t("Point", "Точка"), meeting.pick("first", first));
    if (second) s.show(t("To", "До"), meeting.pick("second", second));

    const sideOf = (name: string, point: Point, base: string, from: Point, to: Point): string => {
      const product = hz.cross(hz.subtract(to, from), hz.subtract(point, from));
      const side = words(say(SIDES[hz.side(from, to, point)]));
      return tex`${base} \times ${base.charAt(0)}${name} = ${product}\ \ \Rightarrow\ \ ${name}\ ${side}`;
    };
    const stretch: Mark[] =
      first && second
        ? [
            segment(first, second, {
              tone: "green",
              stroke: "bold",
              label: say(t("shared", "общий участок")),
            }),
          ]
        : [];
    return {
      marks: [
        line(a, b, { tone: "blue", stroke: "dotted" }),
        line(c, d, { tone: "orange", stroke: "dotted" }),
        segment(a, b, { tone: "blue", stroke: "bold" }),
        segment(c, d, { tone: "orange", stroke: "bold" }),
        ...stretch,
        ...shared.map((point) => spot(point, "diamond", { tone: "green" })),
      ],
      formula: [
        tex`\blue{${sideOf("C", c, "AB", a, b)}}`,
        tex`\blue{${sideOf("D", d, "AB", a, b)}}`,
        tex`\orange{${sideOf("A", a, "CD", c, d)}}`,
        tex`\orange{${sideOf("B", b, "CD", c, d)}}`,
      ],
      met: [kind === "none" && hz.side(a, b, c) !== hz.side(a, b, d), kind === "touch"],
    };
  },
});
