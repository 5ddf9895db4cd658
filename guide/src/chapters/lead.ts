import { arrow, disc, type Mark, segment, spot } from "../figure/marks.ts";
import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, slider, xy } from "./chapter.ts";
import { tex, words } from "./tex.ts";
import { TARGET } from "./words.ts";

export default chapter({
  id: "lead",
  title: t("Leading a target", "Стрельба с упреждением"),
  lead: t(
    "By the time the arrow arrives, the target has left. So aim where it is going to be.",
    "Пока стрела летит, цель уходит. Значит, целиться надо туда, где она будет.",
  ),
  body: [
    t(
      "The target’s *velocity* v is its step in one second, the orange arrow. After t seconds it has made t such steps. Meanwhile an arrow of speed s, shot in any direction, is somewhere on a circle of radius s · t round the archer.",
      "*Скорость* цели v — это её шаг за одну секунду, оранжевая стрелка. За t секунд она сделает t таких шагов. А стрела со скоростью s, куда её ни пусти, окажется за это время на окружности радиуса s · t вокруг лучника.",
    ),
    t(
      "Move the clock and watch the circle grow. The first moment when it reaches the target gives both the time of the hit and the place to aim at. Written down, that is a *quadratic equation* in t, and `intercept` solves it.",
      "Подвигайте время и посмотрите, как растёт окружность. Первый момент, когда она настигает цель, даёт и время попадания, и точку прицеливания. На бумаге это *квадратное уравнение* относительно t, и решает его `intercept`.",
    ),
    t(
      "A target that flees faster than the arrow cannot be caught. The library says so, and still offers the aim that passes closest. A fast target that runs toward you can be hit even by a slow arrow.",
      "Цель, которая убегает быстрее стрелы, не догнать. Библиотека так и скажет, но всё же предложит прицел с наименьшим промахом. А вот быструю цель, бегущую навстречу, можно поразить и медленной стрелой.",
    ),
  ],
  goals: [
    t("Let the target get away.", "Дайте цели уйти."),
    t("Hit a target that is faster than the arrow.", "Попадите в цель, которая быстрее стрелы."),
  ],
  handles: {
    archer: ["blue", t("archer", "лучник")],
    target: ["orange", TARGET],
    next: ["orange", t("in 1 s", "через 1 с")],
  },
  controls: {
    speed: slider(t("Arrow’s speed, s", "Скорость стрелы, s"), 50, 600, 10),
    clock: slider(t("Clock, seconds", "Время, секунды"), 0, 4, 0.05),
  },
  start: {
    points: { archer: xy(-100, -200), target: xy(-300, 250), next: xy(-50, 200) },
    values: { speed: 250, clock: 0.6 },
  },
  trap: {
    button: t("Match the speeds", "Уравнять скорости"),
    snippet: "a = dot(v, v) - s * s\nt = (-b - sqrt(b * b - 4 * a * c)) / (2 * a)",
    why: t(
      "With the arrow exactly as fast as the target, a is 0 and the school formula divides by it. Yet the two do meet, and designers love round, equal speeds.",
      "Когда стрела и цель одинаково быстры, a равно 0, и школьная формула делит на ноль. Между тем встреча есть, а круглые одинаковые скорости дизайнеры очень любят.",
    ),
    scene: { points: { archer: xy(100, -200), target: xy(-300, 200), next: xy(-50, 200) } },
  },
  build({ points: { archer, target, next }, values: { speed, clock } }, s, say) {
    const velocity = hz.subtract(next, target);
    const meeting = s.call(
      "meeting",
      "intercept",
      s.point("archer", archer),
      s.number("speed", speed),
      s.point("target", target),
      s.point("velocity", velocity),
    );
    const reaches = s.show(t("Can be hit", "Можно попасть"), meeting.get("reaches"));
    const { time, point } = meeting.value;
    if (reaches) {
      s.show(t("Time, seconds", "Время, секунды"), meeting.get("time"));
      s.show(t("Aim at", "Целиться в"), meeting.get("point"));
    }
    const runner = hz.lerp(target, next, clock);
    const shot = hz.polar(archer, speed * clock, hz.angleTo(archer, point));
    const hit: Mark = spot(point, "cross", { tone: "green", label: `t = ${rounded(time)}` });
    return {
      marks: [
        disc(archer, speed * clock, { tone: "blue", stroke: "thin", fill: "tint" }),
        segment(target, hz.lerp(target, next, 30), { tone: "orange", stroke: "dotted" }),
        arrow(target, next, { tone: "orange", label: "v" }),
        segment(archer, point, { tone: reaches ? "green" : "muted", stroke: "dashed" }),
        arrow(archer, shot, { tone: "blue", label: "s · t" }),
        spot(runner, "diamond", { tone: "orange" }),
        ...(reaches ? [hit] : []),
      ],
      formula: [
        tex`|${words(say(TARGET))} - ${words(say(t("archer", "лучник")))} + \orange{v}\,t| = \blue{s}\,t`,
        tex`|${hz.subtract(target, archer)} + \orange{${velocity}}\,t| = \blue{${speed}}\,t\ \ \Rightarrow\ \ ${reaches ? tex`\green{t = ${time}}` : words(say(t("no solution", "решения нет")))}`,
      ],
      met: [!reaches, reaches && hz.length(velocity) > speed],
    };
  },
});
