import type { ComponentChildren, JSX } from "preact";
import { Choice, Slider, useSay } from "../pages/controls.tsx";
import { HALF_ANGLE, hasWidth, type Spell, SPELL_KINDS, SPELL_NAMES, WIDTH } from "../spell.ts";
import { t, type Text } from "../text.ts";
import { COLUMNS, type CsvOptions, DECIMALS } from "./csv.ts";
import { type ArenaScene, MOST_GENERATED } from "./scene.ts";

const COUNTS = [1000, 5000, 20_000, MOST_GENERATED].map(
  (count) => [count, t(count.toLocaleString("en"), count.toLocaleString("ru"))] as const,
);
const DECIMAL_NAMES = {
  auto: t("Detect", "Определить"),
  point: t("1.5", "1.5"),
  comma: t("1,5", "1,5"),
};

export function Group(props: { title: Text; children: ComponentChildren }): JSX.Element {
  return (
    <div class="stack">
      <p class="eyebrow">{useSay()(props.title)}</p>
      {props.children}
    </div>
  );
}

export function SpellGroup(props: {
  scene: ArenaScene;
  onChange: (part: Partial<Spell>) => void;
}): JSX.Element {
  const {
    scene: { spell, view },
    onChange,
  } = props;
  const step = view.cell / 5;
  return (
    <Group title={t("Spell", "Заклинание")}>
      <Choice
        label={t("Shape", "Фигура")}
        options={SPELL_KINDS.map((kind) => [kind, SPELL_NAMES[kind]] as const)}
        value={spell.kind}
        onChange={(kind) => onChange({ kind })}
      />
      {spell.kind === "cone" && (
        <Slider
          label={HALF_ANGLE}
          min={1}
          max={180}
          step={1}
          unit="°"
          value={spell.halfAngle}
          onChange={(halfAngle) => onChange({ halfAngle })}
        />
      )}
      {hasWidth(spell.kind) && (
        <Slider
          label={WIDTH}
          min={0}
          max={step * Math.ceil(view.height / 2 / step)}
          step={step}
          value={spell.width}
          onChange={(width) => onChange({ width })}
        />
      )}
    </Group>
  );
}

export function UnitsGroup(props: {
  units: ArenaScene["units"];
  options: CsvOptions;
  onCount: (count: number) => void;
  onFile: (file: File) => void;
  onOptions: (options: CsvOptions) => void;
}): JSX.Element {
  const say = useSay();
  return (
    <Group title={t("Units", "Юниты")}>
      <Choice
        label={t("Number of units", "Число юнитов")}
        options={COUNTS}
        value={typeof props.units === "number" ? props.units : 0}
        onChange={props.onCount}
      />
      <label class="button">
        {say(t("Open or drop a units CSV", "Открыть или перетащить CSV"))}
        <input
          class="unseen"
          type="file"
          onChange={({ currentTarget: input }) => {
            const [file] = input.files ?? [];
            if (file) props.onFile(file);
            input.value = "";
          }}
        />
      </label>
      <details class="caption">
        <summary>{say(t("CSV options", "Настройки CSV"))}</summary>
        <div class="columns">
          {COLUMNS.map((column) => (
            <label>
              {say(t("Column for", "Столбец для"))} {column}
              <input
                type="text"
                placeholder={column}
                value={props.options[column] ?? ""}
                onChange={(event) =>
                  props.onOptions({ ...props.options, [column]: event.currentTarget.value })
                }
              />
            </label>
          ))}
        </div>
        <Choice
          label={t("Decimal mark", "Десятичный знак")}
          options={DECIMALS.map((mark) => [mark, DECIMAL_NAMES[mark]] as const)}
          value={props.options.decimal}
          onChange={(decimal) => props.onOptions({ ...props.options, decimal })}
        />
      </details>
    </Group>
  );
}
