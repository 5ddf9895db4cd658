import { arcPoints, area, arrow, disc, path, segment, spot } from "../figure/marks.ts";
import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, ORIGIN, xy } from "./chapter.ts";
import { tex } from "./tex.ts";
import { DEGREES, near, RADIANS, USUAL } from "./words.ts";

const RADIUS = 250;
const rim = (angle: number, beyond = 0): { x: number; y: number } =>
  hz.polar(ORIGIN, RADIUS + beyond, angle);

export default chapter({
  id: "radians",
  title: t("Degrees and radians", "Градусы и радианы"),
  lead: t(
    "People count angles in degrees, and code counts them in radians. Drag P round the circle to see both.",
    "Люди считают углы в градусах, а программы — в радианах. Проведите P вокруг окружности, чтобы увидеть и то и другое.",
  ),
  body: [
    t(
      "An *angle* is an amount of turning. We start facing right, along the x axis, and turn counter-clockwise. Cut the full turn into 360 slices and each is a *degree*.",
      "*Угол* показывает, насколько мы повернулись. Отсчёт идёт от направления вправо, вдоль оси x, против часовой стрелки. Разрежьте полный оборот на 360 долек, и каждая будет *градусом*.",
    ),
    t(
      "A *radian* uses the circle’s own ruler. Cut a string as long as the radius and lay it along the rim: it covers one radian, about 57°. The marks on the rim count such strings. Half a turn takes 3.14… of them, the number called π, and a full turn takes 2π.",
      "*Радиан* меряет окружность её собственной линейкой. Отрежьте нитку длиной в радиус и уложите по ободу: она закроет один радиан, примерно 57°. Засечки на ободе считают такие нитки. На пол-оборота их уходит 3,14…, это число зовут π. Полный оборот равен 2π.",
    ),
    t(
      "Sine, cosine and every angle in hitzone take radians. Convert once, where a number comes in from a designer or an engine, and convert back only to show it. In Warcraft III, `GetUnitFacing` gives degrees.",
      "Синус, косинус и все функции hitzone ждут радианы. Переводите угол один раз, когда он приходит от дизайнера или из движка, а обратно — только для показа. В Warcraft III `GetUnitFacing` возвращает градусы.",
    ),
  ],
  goals: [
    t("Turn by one radian.", "Повернитесь на один радиан."),
    t("Turn by π radians.", "Повернитесь на π радиан."),
  ],
  handles: { p: ["orange"] },
  start: { points: { p: xy(-250, 250) } },
  trap: {
    button: t("Aim straight up", "Прицелиться вверх"),
    snippet: "direction = (cos(90), sin(90))",
    why: t(
      "The functions read 90 as radians: fourteen full turns and 117° more. Nothing reports an error; the shot just flies askew.",
      "Функции считают, что 90 — это радианы: четырнадцать полных оборотов и ещё 117°. Сообщения об ошибке не будет, выстрел просто уйдёт вкось.",
    ),
    scene: { points: { p: xy(0, 300) } },
  },
  build({ points: { p }, trap }, s, say) {
    const whole = (Math.round(hz.degrees(hz.angleTo(ORIGIN, p))) + 360) % 360;
    const angle = s.call("angle", "radians", s.number("degrees", whole));
    s.show(RADIANS, angle, 3);
    s.show(DEGREES, s.call("back", "degrees", angle));
    const swept = arcPoints(ORIGIN, RADIUS, 0, angle.value);
    return {
      marks: [
        disc(ORIGIN, RADIUS, { tone: "muted", stroke: "thin" }),
        area([[ORIGIN, ...swept]], { tone: "orange", stroke: "none", fill: "tint" }),
        path(swept, { tone: "orange", stroke: "bold" }),
        segment(ORIGIN, rim(0), { tone: "orange", label: say(t("radius", "радиус")) }),
        segment(ORIGIN, p, { tone: "orange", stroke: "thin" }),
        path(arcPoints(ORIGIN, 70, 0, angle.value), {
          tone: "blue",
          arrow: true,
          label: `${whole}°`,
        }),
        ...[1, 2, 3, 4, 5, 6].flatMap((count) => [
          segment(rim(count, -12), rim(count, 12)),
          spot(rim(count, 16), "none", { label: `${count} ${say(t("rad", "рад"))}` }),
        ]),
        ...(trap ? [arrow(ORIGIN, rim(whole, 80), { tone: "red", stroke: "dashed" })] : []),
        ...(trap ? [spot(rim(whole, 80), "none", { tone: "red", label: say(USUAL) })] : []),
      ],
      formula: [
        tex`\theta = \blue{${whole}^\circ} \cdot \frac{\pi}{180^\circ} = ${whole / 180}\,\pi = \orange{${rounded(angle.value, 3)}}`,
      ],
      met: [near(angle.value, 1, 0.03), whole === 180],
    };
  },
});
