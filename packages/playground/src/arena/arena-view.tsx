import type { Direction } from "@war/core";
import { botController } from "@war/players";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { download, readJson } from "../app/files.ts";
import { messageOf, Problem } from "../page.tsx";
import "../styles/arena.css";
import { Board, Roster } from "./board.tsx";
import { describeMove, Match } from "./match.ts";

const BOT_DELAY_MS = 350;
const ARROWS = { U: ["↑", "ArrowUp"], L: ["←", "ArrowLeft"], R: ["→", "ArrowRight"], D: ["↓", "ArrowDown"] } as const;
const DIRECTIONS = Object.keys(ARROWS) as Direction[];

export function ArenaView({ isActive }: { isActive: boolean }): VNode {
  // The match changes in place, so each move stores it in a new box.
  const [{ match }, setMatch] = useState(() => ({ match: new Match() }));
  const [bots, setBots] = useState<readonly string[]>(["Avalon"]);
  const [problem, setProblem] = useState("");
  const { arena, armies, log } = match;
  const { current } = arena;
  const isOurs = current !== undefined && !bots.includes(current.army);
  const choices = isOurs ? DIRECTIONS.map((direction) => ({ direction, move: arena.forecast(direction) })) : [];

  const move = (direction: Direction): void => {
    if (arena.current !== current || !current) return;
    match.move(direction);
    setMatch({ match });
  };
  useEffect(() => {
    const timer =
      isActive && current && !isOurs
        ? setTimeout(() => move(botController()(current, arena)), BOT_DELAY_MS)
        : undefined;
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

  const begin = (next: Match): void => {
    setMatch({ match: next });
    setProblem("");
  };
  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    try {
      if (file) begin(new Match(await readJson(file)));
    } catch (error) {
      setProblem(`${file?.name ?? "The file"} cannot be loaded. ${messageOf(error)}`);
    }
    input.value = "";
  };

  return (
    <div class="split">
      <section class="panel stack" aria-label="The game">
        <h2 aria-live="polite">
          {current
            ? `Cycle ${arena.cycles + 1}: ${current.name} of ${current.army} to move`
            : `${arena.winner ?? ""} wins!`}
        </h2>
        <Board arena={arena} armies={armies} choices={choices} onMove={move} />
        <div class="choices" role="group" aria-label="Moves">
          {DIRECTIONS.map((direction, index) => (
            <button key={direction} type="button" aria-disabled={!isOurs} onClick={() => isOurs && move(direction)}>
              <b aria-label={ARROWS[direction][1].slice("Arrow".length)}>{ARROWS[direction][0]}</b>{" "}
              {choices[index] ? describeMove(choices[index].move, current) : "…"}
            </button>
          ))}
        </div>
        <p class="hint">
          Click a marked cell, or use the arrow keys or U, D, L and R. Step on an ally to merge, and on an enemy to
          fight.
        </p>
      </section>
      <section class="panel stack" aria-label="The players">
        <div class="row">
          <button type="button" onClick={() => begin(new Match())}>
            New game
          </button>
          <button type="button" onClick={() => download("arena.json", `${JSON.stringify(arena, null, 2)}\n`)}>
            Save
          </button>
          <label class="button">
            Load
            <input
              type="file"
              class="unseen"
              accept=".json,application/json"
              onChange={({ currentTarget }) => void load(currentTarget)}
            />
          </label>
        </div>
        {problem && <Problem>{problem}</Problem>}
        <div class="row">
          {armies.map((army) => (
            <label key={army}>
              <input
                type="checkbox"
                checked={bots.includes(army)}
                onChange={() => setBots(bots.includes(army) ? bots.filter((each) => each !== army) : [...bots, army])}
              />{" "}
              Bot plays {army}
            </label>
          ))}
        </div>
        <Roster arena={arena} armies={armies} />
        <p class="log hint" role="log">
          {log.join("\n")}
        </p>
      </section>
    </div>
  );
}
