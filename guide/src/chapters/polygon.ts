import { area, arrow, edges, segment, spot } from "../figure/marks.ts";
import { hz, type Point } from "../library.ts";
import { t } from "../text.ts";
import { chapter, xy } from "./chapter.ts";
import { tex, words } from "./tex.ts";

const VERDICTS = {
  inside: t("odd: inside", "нечётно: внутри"),
  outside: t("even: outside", "чётно: снаружи"),
  boundary: t("P is on an edge: the count is not needed", "P лежит на ребре: считать не нужно"),
};

/** Where the ray meets an edge, and whether that counts: exactly one end must be above the ray. */
function meetings(from: Point, to: Point, corners: Point[]) {
  const above = (point: Point): boolean => hz.side(from, to, point) === "left";
  return edges(corners, true)
    .flatMap(([a, b]) =>
      hz
        .segmentIntersect(from, to, a, b)
        .points.slice(0, 1)
        .map((at) => ({ a, b, at, counts: above(a) !== above(b) })),
    )
    .sort((first, second) => first.at.x - second.at.x);
}

export default chapter({
  id: "polygon",
  title: t("A point in a polygon", "Точка в многоугольнике"),
  lead: t(
    "Is the unit inside the zone? Walk away in a straight line and count the fences.",
    "Стоит ли юнит внутри зоны? Уходите от него по прямой и считайте заборы.",
  ),
  body: [
    t(
      "A *polygon* is a closed fence of straight edges. Send a *ray* from P to the right, far enough to be surely outside. Each fence that it crosses takes it from inside to outside, or back.",
      "*Многоугольник* — это замкнутый забор из прямых рёбер. Пустим из P *луч* вправо, так далеко, чтобы он наверняка вышел наружу. Каждый забор на пути переводит его изнутри наружу или обратно.",
    ),
    t(
      "The ray ends outside. So after an *odd* number of crossings it must have begun inside, and after an *even* number, zero included, outside. This holds for any outline, however dented, even one that crosses itself.",
      "Кончается луч снаружи. Значит, при *нечётном* числе пересечений он начался внутри, а при *чётном*, включая ноль, — снаружи. Это верно для любого контура, даже самого изрезанного или пересекающего себя.",
    ),
    t(
      "A corner belongs to two edges, so a ray through it needs a rule: an edge counts only if exactly one of its ends is above the ray. A point right on the fence gets an answer of its own, *boundary*, and your game decides what that means.",
      "Вершина принадлежит двум рёбрам, поэтому для луча, идущего через неё, нужно правило: ребро считается, только если ровно один его конец выше луча. А точка на самом заборе получает отдельный ответ, *на границе*, и что с ним делать, решает ваша игра.",
    ),
  ],
  goals: [
    t(
      "Find a spot outside whose ray crosses four edges.",
      "Найдите место снаружи, откуда луч пересекает четыре ребра.",
    ),
    t("Put P exactly on the boundary.", "Поставьте P точно на границу."),
  ],
  handles: { p: ["orange"] },
  cloud: { kind: "closed", tone: "blue", min: 3 },
  start: {
    points: { p: xy(-200, 100) },
    cloud: [
      xy(-350, -150),
      xy(-50, -250),
      xy(250, -200),
      xy(350, -50),
      xy(250, 250),
      xy(50, 0),
      xy(-100, 250),
      xy(-300, 200),
    ],
  },
  trap: {
    button: t("Send the ray through a corner", "Пустить луч через вершину"),
    snippet: "if (ray_meets(edge)) inside = !inside",
    why: t(
      "Both edges at the corner meet the ray, so one fence is counted twice. The count comes out even, and a unit deep inside the zone is called outside.",
      "С лучом встречаются оба ребра при вершине, и один забор засчитывается дважды. Число выходит чётным, и юнит из глубины зоны оказывается «снаружи».",
    ),
    scene: { points: { p: xy(-150, -50) } },
  },
  build({ points: { p }, cloud }, s, say) {
    const zone = s.call("zone", "polygon", s.points("corners", cloud));
    const where = s.show(
      t("The point is", "Точка"),
      s.call("place", "polygonLocate", s.point("p", p), zone),
    );
    const far = xy(495, p.y);
    const crossings = meetings(p, far, cloud).filter(({ counts }) => counts);
    const count = crossings.length;
    const sum = count > 1 && count < 8 ? `${crossings.map(() => 1).join(" + ")} =` : "";
    return {
      marks: [
        area([cloud], { tone: "blue", fill: "tint" }),
        ...crossings.map(({ a, b }) => segment(a, b, { tone: "blue", stroke: "bold" })),
        arrow(p, far, { tone: "orange", stroke: "dashed" }),
        ...crossings.map(({ at }, index) =>
          spot(at, "diamond", { tone: "orange", label: `${index + 1}` }),
        ),
      ],
      formula: [
        tex`${words(say(t("crossings", "пересечений")))} = ${sum} \orange{${count}}`,
        words(say(VERDICTS[where])),
      ],
      met: [where === "outside" && count === 4, where === "boundary"],
    };
  },
});
