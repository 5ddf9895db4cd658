import { arrow, path, sample, segment, spot } from "../figure/marks.ts";
import { hz, type Point } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, slider, xy } from "./chapter.ts";
import { term, tex } from "./tex.ts";
import { near, USUAL } from "./words.ts";

const FORMS = [t("Above the chord", "Над хордой"), t("With a given peak", "С заданной вершиной")];

export default chapter({
  id: "parabola",
  title: t("The parabola", "Парабола"),
  lead: t(
    "A grenade flies from A to B. Seen from the side, how high is it at each moment?",
    "Граната летит из A в B. Посмотрим сбоку: на какой она высоте в каждый момент?",
  ),
  body: [
    t(
      "Over the ground a thrown thing moves evenly, so one number tracks the flight: t, from 0 at the throw to 1 at the landing. Only the height, z, needs a formula. Its curve is a *parabola*.",
      "Вдоль земли брошенный предмет движется равномерно, так что весь полёт описывает одно число t: от 0 при броске до 1 при падении. Формула нужна только для высоты z. Её график — *парабола*.",
    ),
    t(
      "Start with the straight line from A to B, the *chord*, and add a bump to it. The bump 4t(1 − t) is 0 at both ends and 1 in the middle. Multiply it by h, and the arc passes h above the middle of the chord.",
      "Возьмём прямую от A до B, *хорду*, и добавим к ней горб. Горб 4t(1 − t) равен 0 на концах и 1 посередине. Умножим его на h, и дуга пройдёт на высоте h над серединой хорды.",
    ),
    t(
      "Where the ends differ in height, the top of the arc is not in the middle. To stay under a ceiling, give the *peak* itself, and the library finds the h for it. The *pitch* is the tilt of the path: set it on an arrow’s model, and the arrow flies point first.",
      "Если концы на разной высоте, верх дуги лежит не посередине. Чтобы не задеть потолок, задайте саму *вершину*, и библиотека подберёт h. *Тангаж* — это наклон траектории: задайте его модели стрелы, и она полетит остриём вперёд.",
    ),
  ],
  goals: [
    t(
      "Find the moment when the grenade flies level.",
      "Найдите момент, когда граната летит горизонтально.",
    ),
    t("Make it dive at more than 60°.", "Заставьте её падать круче 60°."),
  ],
  handles: { a: ["ink"], b: ["ink"] },
  controls: {
    form: { kind: "choice", label: t("Form", "Вид дуги"), options: FORMS },
    height: slider(t("Height", "Высота"), 0, 350, 10),
    time: slider(t("Moment t", "Момент t"), 0, 1, 0.01),
  },
  start: {
    points: { a: xy(-400, -200), b: xy(350, -50) },
    values: { form: 0, height: 300, time: 0.3 },
  },
  trap: {
    button: t("Throw onto a cliff", "Бросить на утёс"),
    snippet: "z = z0 + 4 * h * t * (1 - t)",
    why: t(
      "It leaves out the chord, so it always comes down at the height of the throw. On uneven ground the grenade explodes inside the cliff, or in midair.",
      "Здесь забыта хорда, и полёт всегда кончается на высоте броска. На неровной земле граната взорвётся внутри утёса или в воздухе.",
    ),
    scene: {
      points: { a: xy(-400, -250), b: xy(350, 150) },
      values: { form: 0, height: 250, time: 0.8 },
    },
  },
  build({ points: { a, b }, values: { form, height, time }, trap }, s, say) {
    const peaked = form === 1;
    const operation = peaked ? "arcWithPeak" : "arcAboveChord";
    const ground = hz.distance1d(a.x, b.x);
    const given = [
      s.number("z0", a.y),
      s.number("z1", b.y),
      s.number(peaked ? "peak" : "height", height),
      s.number("t", time),
    ] as const;
    const z = s.show(t("Height z", "Высота z"), s.call("z", operation, ...given));
    const tilt = s.call("pitch", `${operation}Pitch`, ...given, s.number("distance", ground));
    const pitch = s.show(t("Pitch, radians", "Тангаж, радианы"), tilt, 3);

    const onChord = (share: number): Point => hz.lerp(a, b, share);
    const onArc = (share: number, landing = b.y): Point =>
      xy(onChord(share).x, hz[operation](a.y, landing, height, share));
    const bump = onArc(0.5).y - onChord(0.5).y;
    const grenade = onArc(time);
    const usual = sample(40, (share) => onArc(share, a.y));
    return {
      marks: [
        segment(a, b, { tone: "muted", stroke: "dashed" }),
        spot(onChord(0.75), "none", { tone: "muted", label: say(t("chord", "хорда")) }),
        path(sample(60, onArc), { tone: "blue" }),
        segment(onChord(0.5), onArc(0.5), { tone: "orange", label: `h = ${rounded(bump, 1)}` }),
        arrow(grenade, hz.polar(grenade, 110, b.x < a.x ? hz.PI - pitch : pitch), {
          tone: "green",
        }),
        spot(grenade, "diamond", { tone: "green", label: `z = ${rounded(z, 1)}` }),
        ...(peaked
          ? [
              segment(xy(-480, height), xy(480, height), {
                stroke: "dotted",
                label: say(t("peak", "вершина")),
              }),
            ]
          : []),
        ...(trap ? [path(usual, { tone: "red", stroke: "dashed" })] : []),
        ...(trap ? [spot(xy(b.x, a.y), "cross", { tone: "red", label: say(USUAL) })] : []),
      ],
      formula: [
        tex`z = z_0 + (z_1 - z_0)\,t + 4\,\orange{h}\,t\,(1 - t)`,
        tex`z = ${a.y} + ${term(b.y - a.y)} \cdot ${time} + 4 \cdot \orange{${bump}} \cdot ${time} \cdot ${1 - time} = \green{${z}}`,
      ],
      met: [near(pitch, 0, 0.03), hz.degrees(pitch) < -60],
    };
  },
});
