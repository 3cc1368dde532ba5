import type { BalanceAnswer, GoalVerdict } from "@war/lab";
import type { VNode } from "preact";
import { GoalsChart } from "./charts/picks.tsx";
import { Fragile, Goals, hasGains, Lineups, Outliers } from "./findings.tsx";
import { Battles } from "./viewer/battles.tsx";

/** What `war balance --html` puts in the page. */
export interface BalanceData extends BalanceAnswer {
  readonly replays: readonly unknown[];
}

const VERDICTS: Readonly<Record<GoalVerdict, string>> = {
  met: "meets its goals",
  missed: "misses its goals",
  undecided: "is undecided",
};

export function BalanceReport({ answer }: { answer: BalanceData }): VNode {
  const { verdict, notes, size, after, goals, battles, runs, caveat, stopped, exact } = answer;
  return (
    <main class="stack">
      <h1>
        {notes.length > 0 ? "With this patch" : "As it is"}, the game {VERDICTS[verdict]}
      </h1>
      {!exact && <p>{hasGains(goals) ? caveat : "This rests on a search, which can miss a rare team."}</p>}
      <section class="panel stack">
        <h2>What stands out</h2>
        <Outliers answer={answer} />
        <Lineups lineups={after.lineups} />
      </section>
      <section class="panel" hidden={notes.length === 0}>
        <h2>Patch notes, size {size.toFixed(2)}</h2>
        <ul>
          {notes.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </section>
      <section class="panel stack">
        <h2>{hasGains(goals) ? "What each card gains" : "What good players pick"}</h2>
        <GoalsChart answer={answer} />
        <Goals goals={goals} />
        <Fragile answer={answer} />
        <p class="hint">
          {exact ? "Exact" : stopped ? "Stopped early" : "Sampled"}: {(runs ?? battles).toLocaleString("en")}{" "}
          {runs ? "runs" : "battles"}.{" "}
          {verdict === "undecided" && "A larger --battles or --seconds narrows the intervals."}
        </p>
      </section>
      <Battles stored={answer.replays} />
    </main>
  );
}
