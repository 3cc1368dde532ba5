import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { setAddress } from "../app/address.ts";
import { download } from "../app/files.ts";
import { formatLink } from "../app/link.ts";
import { registryFor } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import { Problem } from "../page.tsx";
import { Viewer } from "../viewer/viewer.tsx";
import { BestOrder } from "./best-order.tsx";
import { CounterFinder } from "./counter-finder.tsx";
import { momentLeft, Odds } from "./odds.tsx";
import { play } from "./play.ts";
import { TeamPicker } from "./team-picker.tsx";

function NoBattle({ store, reason, teamSize }: StoreProps & { reason: string; teamSize: number }): VNode {
  const { teams } = store.setup;
  return (
    <section class="panel no-battle" aria-label="The battle">
      <h2>This battle cannot be played yet</h2>
      <p>{reason}</p>
      {teams.some(({ length }) => length > teamSize) && (
        <button type="button" onClick={() => store.setSetup({ teams: teams.map((team) => team.slice(0, teamSize)) })}>
          Keep the first {teamSize} of each team
        </button>
      )}
    </section>
  );
}

/** Two teams, their battle, and what beats them. */
export function BattleView(props: StoreProps): VNode {
  // While another view is in front, the battle is not played again for each edit that is made there.
  const shown = useRef(props.store);
  if (props.store.view === "battle") shown.current = props.store;
  const store = shown.current;
  const { setup } = store;
  const key = JSON.stringify(setup);
  const registry = useMemo(() => registryFor(setup), [key]);
  const battle = useMemo(() => play(registry, setup), [key]);
  const resumeAt = useMemo(momentLeft, [key]);

  // The usual teams depend on the game's costs. Once seen they go in the address, so that an edit to those keeps them.
  useEffect(() => {
    const { view, linkProblem } = props.store;
    if (view === "battle" && !linkProblem && !location.hash.includes("?"))
      setAddress("replaceState", formatLink(props.store), history.state);
  }, [props.store.view, props.store.setup]);

  return (
    <div class="stack">
      <div class="stage">
        {typeof battle === "string" ? (
          <NoBattle store={store} reason={battle} teamSize={registry.rules.teamSize} />
        ) : (
          <>
            <Viewer
              battle={JSON.stringify({ ...setup, rolls: [] })}
              replay={battle.replay}
              startAfter={battle.rolls.at(-1)?.turn ?? 0}
              resumeAt={resumeAt}
              actions={
                <button type="button" onClick={() => download("battle.json", `${JSON.stringify(battle.replay)}\n`)}>
                  Export
                </button>
              }
              extra={(played, moment) =>
                battle.hasDice && <Odds {...{ store, played, moment }} turns={battle.replay.result.turns} />
              }
            />
            {battle.warnings.length > 0 && <Problem>{battle.warnings.join(" ")}</Problem>}
          </>
        )}
      </div>
      <div class="split">
        <TeamPicker store={store} registry={registry} />
        <div class="stack searches">
          <BestOrder store={store} registry={registry} />
          {!registry.rules.shop && <CounterFinder store={store} registry={registry} />}
        </div>
      </div>
    </div>
  );
}
