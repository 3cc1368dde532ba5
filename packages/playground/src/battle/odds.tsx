import { formatEstimate } from "@war/lab";
import type { VNode } from "preact";
import { setAddress } from "../app/address.ts";
import type { StoreProps } from "../app/state.ts";
import { useLab } from "../app/use-lab.ts";
import { Problem } from "../page.tsx";

/** A long battle's odds are worked out this many turns at a time. */
const TURNS_AHEAD = 25;
const SEEDS = 1_000_000;
const OUTCOMES = [
  { key: "first", label: "Player 1 wins" },
  { key: "draw", label: "Draw" },
  { key: "second", label: "Player 2 wins" },
] as const;

/** The viewer's moment when this entry of the history was left for other dice, so that Back returns to it. */
export function momentLeft(): number | undefined {
  return (history.state as { moment?: number } | null)?.moment;
}

interface Props extends StoreProps {
  readonly played: number;
  readonly turns: number;
  readonly moment: number;
}

/** The odds once `played` of the battle's `turns` are over, and other ways for the dice to fall from there. */
export function Odds({ store, played, turns, moment }: Props): VNode {
  const { setup, setSetup } = store;
  // Nothing is left to chance after the last turn, so the odds there are those of the whole battle.
  const turn = played < turns ? played : 0;
  const from = turn - (turn % TURNS_AHEAD);
  const { answer, problem } = useLab({ kind: "odds", roster: setup, from, to: from + TURNS_AHEAD });
  const odds = answer?.[turn];
  const roll = (seed: number): void => {
    setAddress("replaceState", location.hash, { moment });
    setSetup({ rolls: [...setup.rolls.filter((earlier) => earlier.turn < turn), { turn, seed }] });
  };

  return (
    <section class="panel odds stack" aria-label="Odds" aria-busy={!odds}>
      <div class="row spread">
        <h2>Odds {turn === 0 ? "at the start" : `after turn ${turn}`}</h2>
        <button type="button" onClick={() => roll(Math.floor(SEEDS * Math.random()))}>
          <span aria-hidden="true">🎲</span> Roll again from {played < turns ? "here" : "the start"}
        </button>
      </div>
      <div class="shares" aria-hidden="true">
        {OUTCOMES.map(({ key }) => (
          <div key={key} class={key} style={{ width: `${100 * (odds?.[key].probability ?? 0)}%` }} />
        ))}
      </div>
      <div class="outcomes">
        {OUTCOMES.map(({ key, label }) => {
          const chance = odds?.[key];
          const seed = chance?.seed ?? null;
          const text = chance && formatEstimate({ ...chance, score: chance.probability }, "percent");
          return (
            <button key={key} type="button" disabled={seed === null} onClick={() => seed !== null && roll(seed)}>
              <span class={`side ${key}`}>{label}</span>
              <b>{text?.figure ?? "…"}</b>
              <small>{odds?.exact ? "Exact" : (text?.interval ?? "Rolling")}</small>
            </button>
          );
        })}
      </div>
      {problem && <Problem>{problem}</Problem>}
      <small>Choose an outcome to watch it. Ranges are 95% intervals.</small>
    </section>
  );
}
