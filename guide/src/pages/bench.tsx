import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Chapter,
  type Control,
  type Diagram,
  openingScene,
  ORIGIN,
  type Scene,
} from "../chapters/chapter.ts";
import type { Script } from "../code/script.ts";
import { roomForCorner, withCorner } from "../figure/corners.ts";
import { Figure } from "../figure/figure.tsx";
import type { Handle } from "../figure/layout.ts";
import { place } from "../figure/view.ts";
import { hz, type Point } from "../library.ts";
import { type Say, t } from "../text.ts";
import { Button, Check, Choice, Slider, SNAP, useSay } from "./controls.tsx";
import { FormulaLine, Outputs } from "./results.tsx";

const MOST_POINTS = 24;
const GOLDEN_ANGLE = 2.4;

export function handlesOf({ handles, cloud }: Chapter, scene: Scene, say: Say): Handle[] {
  const named = Object.entries(handles).map(([id, [tone, text]]): Handle => {
    const label = text ? say(text) : id.toUpperCase();
    return { id, at: scene.points[id] ?? ORIGIN, name: label, label, tone };
  });
  const many = scene.cloud.map((at, index): Handle => {
    const name = `${say(t("Point", "Точка"))} ${index + 1}`;
    return { id: String(index), at, name, tone: cloud?.tone ?? "ink", minor: true };
  });
  return [...many, ...named];
}

function Setting(props: {
  control: Control;
  value: number;
  cloud: Point[];
  onChange: (value: number) => void;
}): JSX.Element {
  const { control, value, onChange } = props;
  if (control.kind === "slider") return <Slider {...control} value={value} onChange={onChange} />;
  if (control.kind === "choice") {
    return (
      <Choice
        {...control}
        options={[...control.options.entries()]}
        value={value}
        onChange={onChange}
      />
    );
  }
  const last = control.last(props.cloud);
  const now = Math.min(value, last);
  // The end is kept as infinity, so that it stays the end when the points change.
  const go = (step: number): void => {
    onChange(step < last ? step : Infinity);
  };
  return (
    <>
      <Slider label={control.label} min={0} max={last} step={1} value={now} onChange={go} />
      <div class="row">
        <Button label={t("← Back", "← Назад")} disabled={now === 0} onClick={() => go(now - 1)} />
        <Button
          class="primary"
          label={now < last ? t("Next step →", "Дальше →") : t("Step through →", "По шагам →")}
          onClick={() => go(now < last ? now + 1 : 0)}
        />
      </div>
    </>
  );
}

/** A chapter's diagram with its controls, formula and results. */
export function Bench(props: {
  chapter: Chapter;
  scene: Scene;
  diagram: Diagram;
  script: Script;
  onChange: (change: (scene: Scene) => Scene) => void;
}): JSX.Element {
  const { chapter, scene, diagram, onChange } = props;
  const { cloud, paper = "plane" } = chapter;
  const say = useSay();
  const [snap, setSnap] = useState(false);
  const [selected, setSelected] = useState<string>();
  const edit = (part: (old: Scene) => Partial<Scene>): void => {
    onChange((old) => ({ ...old, ...part(old) }));
  };

  const move = (id: string, to: Point): void => {
    const at = paper === "line" ? { x: to.x, y: 0 } : to;
    edit((old) =>
      id in old.points
        ? { points: { ...old.points, [id]: at } }
        : { cloud: old.cloud.map((point, index) => (String(index) === id ? at : point)) },
    );
  };

  const canAdd = cloud && scene.cloud.length < MOST_POINTS;
  const add = (wanted?: Point): void => {
    if (!canAdd) return;
    const [loose, closed] = [cloud.kind === "loose", cloud.kind === "closed"];
    const count = scene.cloud.length;
    const room = loose
      ? hz.polar(ORIGIN, 200 + 5 * count, GOLDEN_ANGLE * count)
      : roomForCorner(scene.cloud, closed);
    const at = wanted ?? place(scene.view, room, snap);
    const grown = loose ? [...scene.cloud, at] : withCorner(scene.cloud, closed, at);
    edit(() => ({ cloud: grown }));
    setSelected(String(grown.indexOf(at)));
  };

  const canRemove = cloud && scene.cloud.length > cloud.min;
  const remove = (id: string): void => {
    if (!canRemove || id in scene.points) return;
    edit((old) => ({ cloud: old.cloud.toSpliced(Number(id), 1) }));
    setSelected(undefined);
  };

  const last = String(scene.cloud.length - 1);
  const doomed = selected && Number(selected) <= Number(last) ? selected : last;

  const changeSnap = (on: boolean): void => {
    setSnap(on);
    if (!on) return;
    for (const { id, at } of handlesOf(chapter, scene, say)) move(id, place(scene.view, at, true));
  };

  const settings = Object.entries(chapter.controls ?? {}).filter(
    ([, control]) => control.shown?.(scene.values) ?? true,
  );
  return (
    <section class="bench card" aria-label={say(t("Diagram", "Чертёж"))}>
      <Figure
        view={scene.view}
        paper={paper}
        marks={diagram.marks}
        handles={handlesOf(chapter, scene, say)}
        description={say(chapter.title)}
        snap={snap}
        selected={selected}
        onSelect={setSelected}
        onMove={move}
        onRemove={remove}
        onDoubleClick={add}
      />
      <div class="row tools">
        <Check label={SNAP} checked={snap} onChange={changeSnap} />
        {cloud && (
          <div class="row cloud">
            <Button
              label={t("Add point", "Добавить точку")}
              disabled={!canAdd}
              onClick={() => add()}
            />
            <Button
              label={t("Remove point", "Убрать точку")}
              disabled={!canRemove}
              onClick={() => remove(doomed)}
            />
          </div>
        )}
        <Button
          label={t("Reset", "Сбросить")}
          onClick={() => onChange(() => openingScene(chapter))}
        />
      </div>
      {settings.length > 0 && (
        <div class="row controls">
          {settings.map(([name, control]) => (
            <Setting
              key={name}
              control={control}
              value={scene.values[name] ?? 0}
              cloud={scene.cloud}
              onChange={(value) => edit((old) => ({ values: { ...old.values, [name]: value } }))}
            />
          ))}
        </div>
      )}
      <div class="formula" role="group" aria-label={say(t("Formula", "Формула"))} tabIndex={0}>
        {diagram.formula.map((source) => (
          <FormulaLine source={source} />
        ))}
      </div>
      <Outputs outputs={props.script.outputs} />
    </section>
  );
}
