import type { Direction } from "@war/core";
import { botController } from "@war/players";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Problem } from "../page.tsx";
import "../styles/arena.css";
import { Board, Roster } from "./board.tsx";
import { GameControls } from "./game-controls.tsx";
import { useMatch } from "./use-match.ts";
import { choiceOf, describeSides } from "./words.ts";

const BOT_DELAY_MS = 350;
const ARROWS = { U: ["↑", "ArrowUp"], L: ["←", "ArrowLeft"], R: ["→", "ArrowRight"], D: ["↓", "ArrowDown"] } as const;
const DIRECTIONS = Object.keys(ARROWS) as Direction[];

export function ArenaView({ isActive }: { isActive: boolean }): VNode {
  const { match, keep, play, problem, fault } = useMatch();
  const { arena, armies, bots, log } = match;
  const { current } = arena;
  const isOurs = current !== undefined && !bots.includes(current.army);
  const choices = isOurs ? DIRECTIONS.map((direction) => choiceOf(arena, direction)) : [];

  const move = (direction?: Direction): void => {
    if (current && arena.current === current) play(() => direction ?? botController()(current, arena));
  };
  useEffect(() => {
    const timer = isActive && current && !isOurs && !fault ? setTimeout(() => move(), BOT_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  });
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const direction = DIRECTIONS.find((each) => event.key.toUpperCase() === each || event.key === ARROWS[each][1]);
      if (!isActive || !direction || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (isOurs) move(direction);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <div class="split">
      <section class="panel stack" aria-label="The game">
        <h2 aria-live="polite">
          {current
            ? `Cycle ${arena.cycles + 1}: ${current.name} of ${current.army} to move`
            : `${arena.winner ?? ""} wins!`}
        </h2>
        {current && <p>{describeSides(match)}</p>}
        {problem && <Problem>{problem}</Problem>}
        {fault && <Problem>{fault}</Problem>}
        <Board arena={arena} armies={armies} choices={choices} onMove={move} />
        <div class="choices" role="group" aria-label="Moves">
          {DIRECTIONS.map((direction, index) => (
            <button key={direction} type="button" aria-disabled={!isOurs} onClick={() => isOurs && move(direction)}>
              <b aria-label={ARROWS[direction][1].slice("Arrow".length)}>{ARROWS[direction][0]}</b>{" "}
              {choices[index]?.text ?? "…"}
            </button>
          ))}
        </div>
        <p class="hint">
          Click a marked cell, or use the arrow keys or U, D, L and R. Step on an ally to merge, and on an enemy to
          fight. After everyone has moved, they all rest, which gives the built-in types 250 moral and 250 health.
        </p>
      </section>
      <section class="panel stack" aria-label="The players">
        <GameControls match={match} keep={keep} />
        <Roster arena={arena} armies={armies} />
        <p class="log hint" role="log">
          {log.join("\n")}
        </p>
      </section>
    </div>
  );
}
