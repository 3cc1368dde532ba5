import type { Registry } from "@war/core";
import type { Lessons, Move, Run, RunEvent } from "@war/shop";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf, Problem } from "../page.tsx";
import { hintFor, rivalFor } from "./bot.ts";
import { Ending } from "./ending.tsx";
import { Fight } from "./fight.tsx";
import { NewRun } from "./new-run.tsx";
import { OUTCOMES, told } from "./news.ts";
import { afterFight, afterMove, newProgress, parseProgress, runOf, type Progress } from "./progress.ts";
import { Shop } from "./shop.tsx";
import { Standing } from "./standing.tsx";
import { useSaved } from "./use-saved.ts";

const HOW = "Drag a card to its place, or pick the card and then the place. Two of a kind merge.";
const EDITED =
  "You have edited the game since this run began. Its lives, its gold and the cards already dealt keep their numbers.";
const EMPTY_TEAM = "An empty team loses. Buy an animal, or press Fight again.";

/** What came of the last thing that was done. */
interface News {
  readonly text?: string;
  readonly problem?: string | undefined;
  readonly events?: readonly RunEvent[];
  readonly hint?: Move | undefined;
}

interface Props {
  readonly registry: Registry;
  readonly storageKey: string;
  /** Differs whenever the Workshop's cards or rules do. */
  readonly edits: number;
  readonly lessons: Lessons | undefined;
}

function open(text: string, registry: Registry): { progress: Progress; run: Run } | string {
  try {
    const progress = parseProgress(text);
    return { progress, run: runOf(progress, registry) };
  } catch (error) {
    return messageOf(error);
  }
}

/** One game's run: its shop, its battle or its end. */
export function RunView({ registry, storageKey, edits, lessons }: Props): VNode {
  const [news, setNews] = useState<News>({});
  const { text, isUnsaved, save } = useSaved(storageKey, () => setNews({}));
  const opened = useMemo(() => open(text, registry), [text, registry]);
  const { events = [] } = news;
  const root = useRef<HTMLDivElement>(null);
  const firstText = useRef(text);
  useLayoutEffect(() => {
    // The button that had the focus may have gone with its screen.
    if (text !== firstText.current && document.activeElement === document.body)
      root.current?.querySelector<HTMLElement>("[tabindex], button")?.focus({ preventScroll: true });
  }, [text]);

  const attempt = (task: () => News): void => {
    try {
      setNews(task());
    } catch (error) {
      setNews({ problem: messageOf(error) });
    }
  };
  /** Goes to another screen. */
  const goTo = (progress: Progress, next: News = {}): News => {
    save(progress);
    scrollTo(0, 0);
    return next;
  };
  const restart = (): void => attempt(() => goTo(newProgress()));
  const said = (words: string): VNode => (
    <p class={`report ${news.problem ? "wrong" : ""}`} role="status">
      {news.problem ?? news.text ?? words}
    </p>
  );

  const screen = (progress: Progress, run: Run): VNode => {
    const { battle, rounds } = progress;
    const last = rounds.at(-1);
    if (battle && last) {
      const split = events.findIndex(({ type }) => type === "battle");
      const after = events.slice(split + 1);
      const next = { events: after, text: `${OUTCOMES[last.outcome]} round ${rounds.length}. ${told(after)}` };
      const onDone = (): void => attempt(() => goTo({ ...progress, battle: undefined }, next));
      return (
        <Fight key={rounds.length} {...{ registry, battle, onDone }} round={rounds.length} outcome={last.outcome}>
          {said(told(events.slice(0, split)))}
        </Fight>
      );
    }
    if (run.isOver) return <Ending {...{ registry, run, rounds }} onAgain={restart} />;
    const play = (move: Move): News => {
      const step = afterMove(progress, registry, move);
      save({ edits, ...step.progress });
      return { events: step.events };
    };
    const fight = (): News => {
      if (run.team.length === 0 && news.problem !== EMPTY_TEAM) return { problem: EMPTY_TEAM };
      const { rival, problem } = rivalFor(run, progress, registry, lessons);
      const step = afterFight(progress, registry, rival);
      return goTo({ edits, ...step.progress }, { events: step.events, problem });
    };
    return (
      <>
        <Standing run={run} />
        <Shop
          {...{ registry, run, events }}
          hint={news.hint}
          onMove={(move) => attempt(() => play(move))}
          onRefuse={(problem) => setNews({ problem })}
          onHint={() => attempt(() => hintFor(progress, registry, lessons))}
          onFight={() => attempt(fight)}
        >
          {said(told(events) || HOW)}
        </Shop>
      </>
    );
  };

  const isBroken = typeof opened === "string";
  const isEdited = !isBroken && !opened.run.isOver && (opened.progress.edits ?? edits) !== edits;
  return (
    <>
      {isEdited && <p class="run hint">{EDITED}</p>}
      <div class="run" ref={root}>
        {isBroken ? (
          <Problem>{opened} It is kept until you start a new run.</Problem>
        ) : (
          screen(opened.progress, opened.run)
        )}
      </div>
      {isUnsaved && <p class="run hint">This browser does not let the page store your run, so a reload loses it.</p>}
      <NewRun asks={isBroken || (opened.progress.run !== undefined && !opened.run.isOver)} onStart={restart} />
    </>
  );
}
