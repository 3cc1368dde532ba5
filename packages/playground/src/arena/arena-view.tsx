import type { Direction } from "@war/core";
import { botController } from "@war/players";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Problem } from "../page.tsx";
import "../styles/arena.css";
import { adviceOf } from "./advice.ts";
import { Board, Legend, OffBoard, Roster } from "./board.tsx";
import { GameControls } from "./game-controls.tsx";
import type { Match } from "./match.ts";
import { OtherGames } from "./other-games.tsx";
import { useMatch } from "./use-match.ts";
import { choiceOf, describeSides } from "./words.ts";

const BOT_DELAY_MS = 350;
const ARROWS = { L: ["←", "ArrowLeft"], R: ["→", "ArrowRight"], U: ["↑", "ArrowUp"], D: ["↓", "ArrowDown"] } as const;
const DIRECTIONS = Object.keys(ARROWS) as Direction[];

export function ArenaView({ isActive }: { isActive: boolean }): VNode {
  const keeper = useMatch();
  const { match, keep, play, problem, fault } = keeper;
  const { arena, armies, bots, log, news } = match;
  const { current } = arena;
  const [waiting, setWaiting] = useState<Match>();
  const [doomed, setDoomed] = useState<string>();
  // The game stands still while a question is open.
  const isLive = isActive && !waiting && !keeper.others.some(({ key }) => key === doomed);
  const isOurs = current !== undefined && !bots.includes(current.army);
  const choices = isOurs ? DIRECTIONS.map((direction) => choiceOf(arena, direction)) : [];

  const move = (direction?: Direction): void => {
    if (current && arena.current === current) play(() => direction ?? botController()(current, arena));
  };
  useEffect(() => {
    const timer = isLive && current && !isOurs && !fault ? setTimeout(() => move(), BOT_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  });
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // A held key would move one piece after another, whether it is an arrow or Enter on a move's button.
      if (isActive && event.repeat && event.key === "Enter") event.preventDefault();
      const direction = DIRECTIONS.find((each) => event.key.toUpperCase() === each || event.key === ARROWS[each][1]);
      if (!isLive || !direction || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (isOurs && !event.repeat) move(direction);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <div class="split">
      <section class="panel stack" aria-label="The game">
        <h2 class="to-move" aria-live="polite">
          {current
            ? `Cycle ${arena.cycles + 1}: ${current.name} of ${current.army} to move`
            : `${arena.winner ?? ""} wins!`}
        </h2>
        {current && <p>{describeSides(match)}</p>}
        {problem && <Problem>{problem}</Problem>}
        {fault && <Problem>{fault}</Problem>}
        <Legend match={match} />
        <Board arena={arena} armies={armies} choices={choices} onMove={move} />
        <div class="choices" role="group" aria-label="Moves">
          {DIRECTIONS.map((direction, index) => (
            <button key={direction} type="button" aria-disabled={!isOurs} onClick={() => isOurs && move(direction)}>
              <b aria-label={ARROWS[direction][1].slice("Arrow".length)}>{ARROWS[direction][0]}</b>{" "}
              {choices[index]?.text ?? "…"}
            </button>
          ))}
        </div>
        <div class="notices">
          <p class="news" role="status">
            {news.join("\n")}
          </p>
          <p class="warnings" aria-hidden="true">
            {choices
              .flatMap(({ direction, warning }) => (warning ? `${ARROWS[direction][0]} ${warning}` : []))
              .join("\n")}
          </p>
        </div>
        <p class="advice">{isOurs && adviceOf(arena)}</p>
        <OffBoard arena={arena} />
        <p class="hint">
          Click a marked cell, or use the arrow keys or U, D, L and R. Step on an ally to merge, and on an enemy to
          fight. After everyone has moved, they all rest, which gives the built-in types 250 moral and 250 health.
        </p>
      </section>
      <section class="panel stack" aria-label="The players">
        <GameControls match={match} keep={keep} waiting={waiting} setWaiting={setWaiting} />
        <Roster arena={arena} armies={armies} />
        <p class="log hint" role="log">
          {log.join("\n")}
        </p>
        <OtherGames keeper={keeper} doomed={doomed} setDoomed={setDoomed} />
      </section>
    </div>
  );
}
