import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { writeC } from "../code/c.ts";
import { writeJass } from "../code/jass.ts";
import { writeJavaScript } from "../code/javascript.ts";
import { writeLua } from "../code/lua.ts";
import type { Script } from "../code/script.ts";
import { t, type Text } from "../text.ts";
import { Button, Choice, copy, useSay } from "./controls.tsx";

const WRITERS = { C: writeC, Lua: writeLua, JavaScript: writeJavaScript, JASS: writeJass };
type Dialect = keyof typeof WRITERS;
const DIALECTS = Object.keys(WRITERS) as Dialect[];

const HINTS: Record<Dialect, Text> = {
  C: t("Link it with -lhitzone -lm.", "Собирайте с ключами -lhitzone -lm."),
  Lua: t(
    "For the hitzone module, in Lua 5.1 to 5.4 or LuaJIT.",
    "Для модуля hitzone в Lua 5.1–5.4 или LuaJIT.",
  ),
  JavaScript: t("An ES module, for Node or a browser.", "ES-модуль для Node или браузера."),
  JASS: t(
    "Paste it after hitzone.j and call Example. The game’s arithmetic changes the last digits.",
    "Вставьте после hitzone.j и вызовите Example. Арифметика игры меняет последние цифры.",
  ),
};

const TOKENS = /((?:\/\/|-- ).*)|("[^"\n]*")|(\b(?:[Hh]itzone|HITZONE)[._]?\w+)|(-?\b\d[\d.]*f?)/;
const TOKEN_TONES = [undefined, "muted", "green", "orange", "blue"];

/** The reader's language carries over from page to page. */
let lastDialect: Dialect = "C";

function highlighted(code: string): (JSX.Element | string)[] {
  return code.split(TOKENS).flatMap((part, index) => {
    const tone = TOKEN_TONES[index % TOKEN_TONES.length];
    if (!part) return [];
    return tone ? <span class={tone}>{part}</span> : part;
  });
}

export function Code({ script, note }: { script: Script; note?: Text | undefined }): JSX.Element {
  const say = useSay();
  const block = useRef<HTMLPreElement>(null);
  const [dialect, setDialect] = useState(lastDialect);
  const [outcome, setOutcome] = useState<{ code: string; text: Text }>();
  const code = WRITERS[dialect](script);

  const copyCode = async (): Promise<void> => {
    const copied = await copy(code);
    if (!copied && block.current) getSelection()?.selectAllChildren(block.current);
    const text = copied
      ? t("Copied", "Скопировано")
      : t("Selected: press Ctrl+C", "Выделено: нажмите Ctrl+C");
    setOutcome({ code, text });
  };

  return (
    <section class="usage stack">
      <h2>{say(t("This scene as code", "Эта сцена в коде"))}</h2>
      <div class="code card">
        <div class="row">
          <Choice
            label={t("Programming language", "Язык программирования")}
            options={DIALECTS.map((name) => [name, t(name, name)] as const)}
            value={dialect}
            onChange={(chosen) => {
              lastDialect = chosen;
              setDialect(chosen);
            }}
          />
          <span class="caption push" role="status">
            {outcome?.code === code && say(outcome.text)}
          </span>
          <Button label={t("Copy", "Копировать")} onClick={() => void copyCode()} />
        </div>
        <pre ref={block} tabIndex={0}>
          {highlighted(code)}
        </pre>
        <p class="caption">
          {say(HINTS[dialect])} {note && dialect !== "JASS" && say(note)}
        </p>
      </div>
    </section>
  );
}
