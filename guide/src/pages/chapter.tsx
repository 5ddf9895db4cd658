import type { JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { type Chapter, openingScene, trapScene } from "../chapters/chapter.ts";
import { CHAPTERS, PARTS } from "../chapters/index.ts";
import { Script } from "../code/script.ts";
import { address, ARENA } from "../route.ts";
import { t } from "../text.ts";
import { Bench } from "./bench.tsx";
import { Code } from "./code.tsx";
import { Button, LanguageContext, Prose, useSay } from "./controls.tsx";

const CONTENTS = t("Chapters", "Главы");

function Contents({ current }: { current: Chapter }): JSX.Element {
  const say = useSay();
  const language = useContext(LanguageContext);
  return (
    <nav class="contents" aria-label={say(CONTENTS)}>
      {PARTS.map(({ title, chapters }) => (
        <>
          <p class="eyebrow">{say(title)}</p>
          {chapters.map((chapter) => (
            <a
              href={address(language, chapter.id)}
              aria-current={chapter === current ? "page" : undefined}
            >
              <span class="muted">{CHAPTERS.indexOf(chapter) + 1}</span>
              {say(chapter.title)}
            </a>
          ))}
        </>
      ))}
    </nav>
  );
}

function Goals({ chapter, met }: { chapter: Chapter; met: boolean[] }): JSX.Element {
  const say = useSay();
  const done = useRef(new Set<number>()).current;
  met.forEach((now, index) => now && done.add(index));
  return (
    <section class="stack">
      <h2>{say(t("Try it", "Попробуйте сами"))}</h2>
      <ul class="goals" aria-live="polite">
        {chapter.goals.map((goal, index) => (
          <li class={done.has(index) ? "done" : ""}>
            <span
              class="state"
              role="img"
              aria-label={say(done.has(index) ? t("done", "готово") : t("to do", "не сделано"))}
            >
              {done.has(index) && "✓"}
            </span>
            {say(goal)}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Neighbors({ index }: { index: number }): JSX.Element {
  const say = useSay();
  const language = useContext(LanguageContext);
  const previous = CHAPTERS[index - 1];
  const next = CHAPTERS[index + 1] ?? { id: ARENA, title: t("The arena", "Арена") };
  return (
    <nav class="turn" aria-label={say(t("Previous and next", "Соседние главы"))}>
      {previous && (
        <a class="card" rel="prev" href={address(language, previous.id)}>
          <span class="caption">{say(t("← Previous", "← Назад"))}</span>
          {say(previous.title)}
        </a>
      )}
      <a class="card" rel="next" href={address(language, next.id)}>
        <span class="caption">{say(t("Next →", "Дальше →"))}</span>
        {say(next.title)}
      </a>
    </nav>
  );
}

export function ChapterPage({ chapter }: { chapter: Chapter }): JSX.Element {
  const say = useSay();
  const [scene, setScene] = useState(() => openingScene(chapter));
  // A goal counts only where the reader made the scene.
  const [handmade, setHandmade] = useState(false);
  const script = new Script();
  const diagram = chapter.build(scene, script, say);
  const index = CHAPTERS.indexOf(chapter);

  const spring = (): void => {
    setScene(trapScene(chapter));
    setHandmade(false);
    document.querySelector(".bench")?.scrollIntoView({ block: "nearest" });
  };

  return (
    <div class="book">
      <Contents current={chapter} />
      <details class="folded card">
        <summary>{say(CONTENTS)}</summary>
        <Contents current={chapter} />
      </details>
      <article class="chapter">
        <header class="stack">
          <p class="eyebrow">
            {say(t("Chapter", "Глава"))} {index + 1} / {CHAPTERS.length}
          </p>
          <h1>{say(chapter.title)}</h1>
          <p class="lead">{say(chapter.lead)}</p>
        </header>
        <Bench
          chapter={chapter}
          scene={scene}
          diagram={diagram}
          script={script}
          onChange={(change) => {
            setScene(change);
            setHandmade(true);
          }}
        />
        <div class="lesson stack">
          <div class="stack">
            {chapter.body.map((text) => (
              <Prose text={text} />
            ))}
          </div>
          <Goals chapter={chapter} met={handmade ? diagram.met : []} />
          <section class="trap card stack">
            <h2>{say(t("Where the usual snippet breaks", "Где ломается обычный код"))}</h2>
            <pre>{chapter.trap.snippet}</pre>
            <Button class="primary" label={chapter.trap.button} onClick={spring} />
            <Prose text={chapter.trap.why} />
          </section>
        </div>
        <Code script={script} />
        <Neighbors index={index} />
      </article>
    </div>
  );
}
