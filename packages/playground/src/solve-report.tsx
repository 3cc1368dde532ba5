import { formatShare, type SolveAnswer } from "@war/lab";
import type { VNode } from "preact";
import { PicksChart } from "./charts/picks.tsx";
import { Lineups, ShortList } from "./findings.tsx";
import { Battles } from "./viewer/battles.tsx";

/** What `war solve --html` puts in the page. */
export interface SolveData extends SolveAnswer {
  readonly replays: readonly unknown[];
}

export function SolveReport({ answer }: { answer: SolveData }): VNode {
  const { picks, lineups, strategy, battles, stopped, listed, teams, round } = answer;
  return (
    <main class="stack">
      <h1>What good players pick</h1>
      {listed && (
        <p>
          This is about {teams} listed teams{round !== undefined && ` of round ${round}`}.
        </p>
      )}
      <section class="panel stack">
        <h2>Pick rates</h2>
        <PicksChart picks={picks} listed={listed} />
        <Lineups lineups={lineups} />
        <p class="hint">
          {stopped ? "Stopped early" : "Sampled"}: {battles.toLocaleString("en")} battles.
        </p>
      </section>
      <section class="panel stack">
        <h2>An equilibrium</h2>
        <p>{conclusion(answer)}</p>
        <ShortList
          label="Its teams"
          lines={strategy.map(({ team, probability }) => `${team.join(", ")}: ${formatShare(probability)}`)}
        />
      </section>
      <Battles stored={answer.replays} />
    </main>
  );
}

function conclusion({ exact, converged, unbeatable, exploitability, bestReply, listed }: SolveAnswer): string {
  if (listed) return "None of these teams beats this mix, but another team may.";
  if (unbeatable) return "This one team cannot be beaten, so the game is broken.";
  if (exact && converged) return "Every single team can be beaten, but this mix cannot.";
  return `The best reply that was found, ${bestReply.join(", ")}, scores ${exploitability.toFixed(3)} over a half against this mix. That is no proof that none does better.`;
}
