import { area, arrow, disc, type Mark, path, segment, spot } from "../figure/marks.ts";
import { outline } from "../figure/outline.ts";
import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, slider, xy } from "./chapter.ts";
import { tex, words } from "./tex.ts";
import { USUAL } from "./words.ts";

export default chapter({
  id: "sweep",
  title: t("Sweeps and bounces", "Столкновения и отскоки"),
  lead: t(
    "In one tick a ball moves from A to B. What does it meet on the way, and where does it go next?",
    "За один тик мяч перелетает из A в B. Что он встретит по пути и куда полетит дальше?",
  ),
  body: [
    t(
      "A game moves things in jumps, one a tick, and a fast ball can jump clean over a wall. A *sweep* tests the whole path instead of its end: it slides the ball from A to B and stops at the first contact.",
      "Игра двигает предметы скачками, по одному за тик, и быстрый мяч может перескочить стену целиком. Функция *sweep* проверяет весь путь, а не только его конец: она ведёт мяч от A к B и останавливает при первом касании.",
    ),
    t(
      "It tells you t, the share of the move that was made, and the *normal* n: an arrow of length 1 that points straight out of the surface. At a corner the normal points from the corner to the ball’s center, which is why glancing shots fan out.",
      "Она сообщает t, пройденную долю пути, и *нормаль* n — стрелку длиной 1, которая торчит прямо из поверхности. На углу нормаль направлена от угла к центру мяча, поэтому скользящие удары разлетаются веером.",
    ),
    t(
      "To *bounce*, keep the part of the move v that runs along the wall, and reverse the part that runs into it. The dot product v · n measures that second part. Among many walls, `walls_bounce` repeats these steps for you, and `walls_slide` glides along them instead.",
      "Для *отскока* сохраним ту часть движения v, что идёт вдоль стены, и развернём ту, что идёт в стену. Вторую часть измеряет скалярное произведение v · n. Когда стен много, эти шаги повторит за вас `walls_bounce`, а `walls_slide` вместо отскока скользит вдоль стен.",
    ),
  ],
  goals: [
    t("Get past the obstacle without touching it.", "Пролетите мимо препятствия, не задев его."),
    t("Bounce straight back toward A.", "Отскочите точно назад, в сторону A."),
  ],
  handles: { a: ["blue"], b: ["blue"] },
  controls: { radius: slider(t("Radius of the ball", "Радиус мяча"), 0, 100, 5) },
  cloud: { kind: "closed", tone: "muted", min: 3 },
  start: {
    points: { a: xy(-350, 250), b: xy(300, -250) },
    cloud: [xy(-250, -100), xy(250, 0), xy(200, -150), xy(-150, -250)],
    values: { radius: 40 },
  },
  trap: {
    button: t("Shoot through a thin wall", "Выстрелить сквозь тонкую стену"),
    snippet: "position += velocity\nif (touches(position, wall)) bounce()",
    why: t(
      "The ball is clear of the wall before the tick and clear after it, so it passes through. This is called tunneling, and it gets worse as the frame rate drops.",
      "Мяч не касается стены ни до тика, ни после, и пролетает насквозь. Это называют туннелированием, и чем ниже частота кадров, тем чаще оно случается.",
    ),
    scene: {
      points: { a: xy(-300, -150), b: xy(300, 150) },
      cloud: [xy(40, -300), xy(60, -300), xy(60, 300), xy(40, 300)],
    },
  },
  build({ points: { a, b }, cloud, values: { radius }, trap }, s, say) {
    const [from, to] = [s.point("a", a), s.point("b", b)];
    const obstacle = s.call("obstacle", "polygon", s.points("corners", cloud));
    const contact = s.call("contact", "sweep", from, to, s.number("radius", radius), obstacle);
    const kind = s.show(t("Contact", "Касание"), contact.get("kind"));
    const marks: Mark[] = [
      area(outline(obstacle.value), { fill: "hatch" }),
      disc(a, radius, { tone: "blue", fill: "tint" }),
      disc(b, radius, { tone: trap ? "red" : "muted", stroke: "dashed" }),
      segment(a, b, { tone: "muted", stroke: "dotted" }),
      ...(trap ? [spot(hz.add(b, xy(0, radius)), "none", { tone: "red", label: say(USUAL) })] : []),
    ];
    const share = s.show(t("Share of the move, t", "Доля пути, t"), contact.get("t"), 3);
    const { center, point, normal } = contact.value;
    const formula = [tex`C = A + t\,(B - A) = \blue{${center}}`];
    if (kind !== "hit") {
      const note =
        kind === "miss"
          ? t("The way is clear.", "Путь свободен.")
          : t("The ball starts in contact.", "Мяч касается уже на старте.");
      return {
        marks: [...marks, arrow(a, center, { tone: "blue" })],
        formula: [...formula, words(say(note))],
        met: [kind === "miss", false],
      };
    }

    const move = s.call("move", "subtract", to, from);
    const bounced = s.show(
      t("Move after the bounce", "Движение после отскока"),
      s.call("bounced", "reflect", move, contact.get("normal")),
    );
    const end = hz.add(center, hz.scale(bounced, 1 - share));
    return {
      marks: [
        ...marks,
        disc(center, radius, { tone: "blue" }),
        path([a, center], { tone: "blue", label: "v" }),
        arrow(center, end, { tone: "green", label: "v′" }),
        arrow(point, hz.add(point, hz.scale(normal, radius + 110)), { tone: "orange", label: "n" }),
        spot(center, "dot", { tone: "blue", label: "C" }),
      ],
      formula: [
        ...formula,
        tex`v' = v - 2\,(v \cdot n)\,n = ${move.value} + ${rounded(-2 * hz.dot(move.value, normal), 1)}\,\orange{(${normal.x},\ ${normal.y})} = \green{${bounced}}`,
      ],
      met: [false, hz.dot(hz.normalize(move.value), normal) < -0.998],
    };
  },
});
