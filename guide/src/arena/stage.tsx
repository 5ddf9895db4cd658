import type { ComponentProps, JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Script } from "../code/script.ts";
import { Figure } from "../figure/figure.tsx";
import { area, type Mark, segment, spot } from "../figure/marks.ts";
import { outline } from "../figure/outline.ts";
import { hz, pointsOf } from "../library.ts";
import { LanguageContext, Readout, useSay } from "../pages/controls.tsx";
import { castSpell } from "../spell.ts";
import { t } from "../text.ts";
import { Battle, type Report } from "./battle.ts";
import type { ArenaScene } from "./scene.ts";

const MOST_LABELED = 40;
const MOST_LISTED = 60;
const LONGEST_LABEL = 18;

/** What the caster cannot see. */
function shadows({ view, spell, walls }: ArenaScene): Mark {
  const s = new Script();
  const range = Math.min(view.width * 1.1, hz.MAX_SIZE);
  const seen = pointsOf(s.walls("walls", walls).value.visibility(spell.a, range));
  const all = outline(hz.box(spell.a, range, range, 0));
  return area([...all, seen], { stroke: "none", fill: "shade" });
}

function names({ units, view }: ArenaScene): Mark[] {
  if (typeof units === "number" || units.ids.length > MOST_LABELED) return [];
  return units.ids.map((id, index) =>
    spot({ x: units.x[index] ?? 0, y: units.y[index] ?? 0 }, "none", {
      tone: "muted",
      body: Math.max(units.radius[index] ?? 0, view.cell / 4),
      label: id.length > LONGEST_LABEL ? `${id.slice(0, LONGEST_LABEL - 1)}…` : id,
    }),
  );
}

function marksOf(scene: ArenaScene): Mark[] {
  const shape = outline(castSpell(new Script(), scene.spell).value);
  return [
    area(shape, { tone: "orange", stroke: "none", fill: "tint" }),
    ...(scene.blocking && scene.walls.length > 0 ? [shadows(scene)] : []),
    area(shape, { tone: "orange" }),
    ...scene.walls.map(([a, b]) => segment(a, b, { stroke: "bold" })),
    ...names(scene),
  ];
}

function Figures({ report }: { report: Report | undefined }): JSX.Element {
  const say = useSay();
  const language = useContext(LanguageContext);
  const [exact, rough] = useMemo(
    () =>
      [
        new Intl.NumberFormat(language, { maximumFractionDigits: 0 }),
        new Intl.NumberFormat(language, { maximumSignificantDigits: 2 }),
      ] as const,
    [language],
  );
  const whole = (value?: number): string => (value === undefined ? "—" : exact.format(value));
  const micro = (milliseconds?: number): string =>
    milliseconds === undefined
      ? "—"
      : `${rough.format(milliseconds * 1000)} ${say(t("µs", "мкс"))}`;
  return (
    <dl class="readouts">
      <Readout name="units" label={t("Units", "Юнитов")}>
        {whole(report?.units.x.length)}
      </Readout>
      <Readout name="hits.count" label={t("◆ Hit", "◆ Задето")}>
        {whole(report?.hits.length)}
      </Readout>
      <Readout name="query" label={t("Query", "Запрос")}>
        {micro(report?.query)}
      </Readout>
      <Readout name="update" label={t("Indexing", "Индекс")}>
        {micro(report?.update)}
      </Readout>
      <Readout name="rate" label={t("Frames/s", "Кадров/с")}>
        {whole(report?.rate)}
      </Readout>
    </dl>
  );
}

function HitList({ ids, hits }: { ids: string[]; hits: Uint32Array }): JSX.Element {
  const say = useSay();
  return (
    <ul class="ids" aria-label={say(t("Units that are hit", "Задетые юниты"))}>
      {Array.from(hits.toSorted().subarray(0, MOST_LISTED), (index) => (
        <li>{ids[index]}</li>
      ))}
      {hits.length > MOST_LISTED && <li>+{hits.length - MOST_LISTED}</li>}
    </ul>
  );
}

type Editing = Omit<ComponentProps<typeof Figure>, "view" | "paper" | "marks" | "description">;

export function Stage(props: {
  scene: ArenaScene;
  paused: boolean;
  editing: Editing;
}): JSX.Element {
  const { scene, paused, editing } = props;
  const description = useSay()(
    t("The arena: units, walls and the spell", "Арена: юниты, стены и заклинание"),
  );
  const canvas = useRef<HTMLCanvasElement>(null);
  const battle = useRef<Battle>(null);
  const [report, setReport] = useState<Report>();

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    if (context) battle.current = new Battle(context, setReport);
    return () => battle.current?.destroy();
  }, []);
  useLayoutEffect(() => battle.current?.show(scene, paused), [scene, paused]);

  // The same element again tells Preact to skip the drawing when only the report changed.
  const figure = useMemo(
    () => (
      <Figure
        {...editing}
        view={scene.view}
        paper="blank"
        marks={marksOf(scene)}
        description={description}
      >
        <canvas ref={canvas} />
      </Figure>
    ),
    [scene, editing, description],
  );

  return (
    <div class="stage night">
      <Figures report={report} />
      {figure}
      {typeof scene.units !== "number" && report?.units === scene.units && (
        <HitList ids={scene.units.ids} hits={report.hits} />
      )}
    </div>
  );
}
