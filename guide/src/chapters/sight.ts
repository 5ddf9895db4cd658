import { area, edges, type Mark, segment, spot } from "../figure/marks.ts";
import { hz, pointsOf } from "../library.ts";
import { t } from "../text.ts";
import { chapter, xy } from "./chapter.ts";
import { tex, words } from "./tex.ts";

export default chapter({
  id: "sight",
  title: t("Line of sight", "Прямая видимость"),
  lead: t(
    "Can the guard see the thief? Stretch a string between them and see if a wall is in the way.",
    "Видит ли стражник вора? Натяните между ними нитку и проверьте, не мешает ли стена.",
  ),
  body: [
    t(
      "A wall is a segment, and so is a glance. The thief is in *sight* if the glance meets no wall: the test for two segments, repeated. The library keeps walls in an index, so it looks only at those near the glance.",
      "Стена — это отрезок, и взгляд тоже. Вор *виден*, если взгляд не встречает ни одной стены: это всё та же проверка двух отрезков, повторённая много раз. Библиотека хранит стены в индексе и смотрит лишь на те, что рядом со взглядом.",
    ),
    t(
      "Ask in every direction at once and you get the lit area, the *visibility polygon*. Its outline changes course only where a glance slips past the end of a wall, and that is where each shadow begins.",
      "Спросите сразу обо всех направлениях, и получится освещённая область, *многоугольник видимости*. Его контур ломается там, где взгляд проходит мимо края стены: оттуда и начинается каждая тень.",
    ),
    t(
      "That polygon is a shape like any other: draw it as torchlight, or use it as a blast that walls hold back. A crowd query can also take the walls, and then it leaves out whoever is behind them. Try it in the arena.",
      "Этот многоугольник — обычная фигура: его можно нарисовать как свет факела или сделать взрывом, который не проходит сквозь стены. Стены можно передать и в запрос к толпе, тогда он пропустит всех, кто за ними. Попробуйте это на арене.",
    ),
  ],
  goals: [
    t("Let the guard spot the thief.", "Дайте стражнику заметить вора."),
    t("Hide the thief behind two walls at once.", "Спрячьте вора сразу за двумя стенами."),
  ],
  handles: { guard: ["orange", t("guard", "стражник")], thief: ["blue", t("thief", "вор")] },
  cloud: { kind: "open", tone: "ink", min: 2 },
  start: {
    points: { guard: xy(-300, -50), thief: xy(200, 0) },
    cloud: [xy(-50, 200), xy(50, 50), xy(0, -150), xy(250, -200), xy(300, -50)],
  },
  trap: {
    button: t("Peek through a joint", "Заглянуть в стык"),
    snippet: "blocked = 0 < t && t < 1 && 0 < u && u < 1",
    why: t(
      "The glance passes exactly through the end of both walls, and strict `<` counts neither. The guard sees through a solid corner. In hitzone a wall includes its ends.",
      "Взгляд проходит точно через концы обеих стен, и строгое `<` не засчитывает ни одну. Стражник видит сквозь глухой угол. В hitzone концы стены принадлежат ей.",
    ),
    scene: { points: { guard: xy(-250, -50), thief: xy(350, 150) } },
  },
  build({ points: { guard, thief }, cloud }, s, say) {
    const pieces = edges(cloud, false);
    const walls = s.walls("walls", pieces);
    const seen = s.show(
      t("The thief is seen", "Вор виден"),
      s.sight("seen", walls, s.point("guard", guard), s.point("thief", thief)),
    );
    const blocking = pieces.filter(
      ([a, b]) => hz.segmentIntersect(guard, thief, a, b).kind !== "none",
    );
    const stop = seen ? thief : walls.value.sweep(guard, thief, 0).point;
    const blocked: Mark[] = [
      segment(stop, thief, { tone: "muted", stroke: "dotted" }),
      spot(stop, "cross", { tone: "red", label: say(t("blocked", "преграда")) }),
    ];
    return {
      marks: [
        area([pointsOf(walls.value.visibility(guard, 1100))], {
          tone: "orange",
          stroke: "thin",
          fill: "tint",
        }),
        ...pieces.map(([a, b]) => segment(a, b, { stroke: "bold" })),
        segment(guard, stop, { tone: seen ? "green" : "orange" }),
        ...(seen ? [] : blocked),
      ],
      formula: [
        tex`${words(say(t("walls between", "стен между")))}\ \orange{${guard}}\ ${words(say(t("and", "и")))}\ \blue{${thief}} = ${blocking.length}`,
        tex`${blocking.length} ${seen ? "=" : ">"} 0\ \ \Rightarrow\ \ ${words(say(seen ? t("seen", "виден") : t("hidden", "не виден")))}`,
      ],
      met: [seen, blocking.length >= 2],
    };
  },
});
