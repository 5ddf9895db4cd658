import { arc, arrow, segment } from "../figure/marks.ts";
import { hz } from "../library.ts";
import { rounded, t } from "../text.ts";
import { chapter, xy } from "./chapter.ts";
import { tex } from "./tex.ts";
import { DEGREES, inDegrees, near, RADIANS, USUAL } from "./words.ts";

export default chapter({
  id: "angle",
  title: t("The angle between two points", "Угол между двумя точками"),
  lead: t(
    "A turret stands at A and its target at B. Which way should it face?",
    "В точке A стоит башня, в точке B — её цель. Куда башне повернуться?",
  ),
  body: [
    t(
      "Two points have no angle of their own. What we want is a *direction*: stand at A facing right, and see how far you must turn to face B. Counter-clockwise counts as positive, and clockwise as negative.",
      "У самих точек угла нет. Нам нужно *направление*: встаньте в A лицом вправо и посмотрите, насколько придётся повернуться к B. Поворот против часовой стрелки считается положительным, по часовой — отрицательным.",
    ),
    t(
      "Only the step from A to B matters, so subtract: Δx across and Δy up, this time keeping the signs. The function *atan2* turns that step into an angle. Mind its odd order: y first, then x.",
      "Важен только шаг от A к B, поэтому вычитаем: Δx вбок и Δy вверх, на этот раз сохраняя знаки. Функция *atan2* превращает такой шаг в угол. Не перепутайте порядок: сначала y, потом x.",
    ),
    t(
      "The answer lies between −π and π, that is, between −180° and 180°. Straight left is the seam where one end meets the other. Drag B across it and watch the number jump, though the arrow barely moves.",
      "Ответ лежит между −π и π, то есть между −180° и 180°. Направление строго влево — шов, где эти концы сходятся. Проведите B через него: стрелка едва сдвинется, а число скакнёт.",
    ),
  ],
  goals: [
    t("Aim straight down.", "Прицельтесь строго вниз."),
    t(
      "Come within 5° of the seam, on its negative side.",
      "Подойдите к шву ближе чем на 5° с отрицательной стороны.",
    ),
  ],
  handles: { a: ["ink"], b: ["ink"] },
  start: { points: { a: xy(-200, -100), b: xy(250, 200) } },
  trap: {
    button: t("Put the target behind", "Поставить цель сзади"),
    snippet: "angle = atan(dy / dx)",
    why: t(
      "The division cancels two minus signs, so down-left looks like up-right and the turret fires backward. With B straight above A, it divides by zero.",
      "При делении два минуса сокращаются, «влево-вниз» не отличить от «вправо-вверх», и башня стреляет назад. А если B ровно над A, выйдет деление на ноль.",
    ),
    scene: { points: { a: xy(50, 50), b: xy(-250, -150) } },
  },
  build({ points: { a, b }, trap }, s, say) {
    const angle = s.call("angle", "angleTo", s.point("a", a), s.point("b", b));
    s.show(RADIANS, angle, 3);
    const degrees = s.show(DEGREES, s.call("degrees", "degrees", angle));
    const step = hz.subtract(b, a);
    const corner = xy(b.x, a.y);
    const backward = { tone: "red", stroke: "dashed", label: say(USUAL) } as const;
    return {
      marks: [
        segment(a, hz.polar(a, 170, 0), { tone: "muted", stroke: "thin" }),
        arc(a, 110, 0, angle.value, { tone: "green", label: `θ = ${inDegrees(angle.value)}` }),
        segment(a, corner, { tone: "blue", stroke: "dashed", label: `Δx = ${rounded(step.x)}` }),
        segment(corner, b, { tone: "orange", stroke: "dashed", label: `Δy = ${rounded(step.y)}` }),
        segment(a, b, { tone: "green", stroke: "bold" }),
        ...(trap && step.x < 0 ? [arrow(a, hz.subtract(a, step), backward)] : []),
      ],
      formula: [
        tex`\theta = \operatorname{atan2}(\orange{\Delta y},\ \blue{\Delta x}) = {\operatorname{atan2}(\orange{${step.y}},\ \blue{${step.x}})} = \green{${rounded(angle.value, 3)}}`,
      ],
      met: [near(degrees, -90, 1), degrees < -175],
    };
  },
});
