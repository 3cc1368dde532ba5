import { recordBattle, type Registry, type Replay } from "@war/core";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { gameOf } from "../app/game-of.ts";
import type { Setup } from "../app/link.ts";
import { registryFor } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import { problemsOf } from "../app/teams.ts";
import { messageOf } from "../page.tsx";
import { Viewer } from "../viewer/viewer.tsx";
import { CounterFinder } from "./counter-finder.tsx";
import { Odds } from "./odds.tsx";
import { TeamPicker } from "./team-picker.tsx";

/** The battle, or why there is none. */
function play(registry: Registry, setup: Setup): { replay: Replay; hasDice: boolean } | string {
  const problems = setup.teams.flatMap((team, side) =>
    problemsOf(registry, team).map((problem) => `Player ${side + 1}: ${problem}`),
  );
  if (problems.length > 0) return problems.join(" ");
  try {
    const game = gameOf(registry, setup);
    return { replay: recordBattle(game), hasDice: game.usedRandomness || setup.rolls.length > 0 };
  } catch (error) {
    return messageOf(error);
  }
}

/** Two teams, their battle, and what beats them. */
export function BattleView(props: StoreProps): VNode {
  // While another view is in front, the battle is not played again for each key that is typed there.
  const shown = useRef(props.store);
  if (props.store.view === "battle") shown.current = props.store;
  const store = shown.current;
  const { setup } = store;
  const key = JSON.stringify(setup);
  const registry = useMemo(() => registryFor(setup), [key]);
  const battle = useMemo(() => play(registry, setup), [key]);
  return (
    <div class="stack">
      {typeof battle === "string" ? (
        <section class="panel no-battle" aria-label="The battle">
          <h2>This battle cannot be played yet</h2>
          <p>{battle}</p>
        </section>
      ) : (
        <Viewer
          key={JSON.stringify({ ...setup, rolls: [] })}
          replay={battle.replay}
          startAfter={setup.rolls.at(-1)?.turn ?? 0}
          extra={(played) =>
            battle.hasDice && <Odds store={store} played={played} turns={battle.replay.result.turns} />
          }
        />
      )}
      <div class="split">
        <TeamPicker store={store} registry={registry} />
        <CounterFinder store={store} registry={registry} />
      </div>
    </div>
  );
}
