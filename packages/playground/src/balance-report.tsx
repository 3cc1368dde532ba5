import { readReplay } from "@war/core";
import type { BalanceAnswer } from "@war/lab";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { describeGoal } from "./app/words.ts";
import { PicksChart } from "./charts/picks.tsx";
import { Viewer } from "./viewer/viewer.tsx";

/** What `war balance --html` puts in the page. */
export interface BalanceData extends BalanceAnswer {
  readonly replays: readonly unknown[];
}

export function BalanceReport({ answer }: { answer: BalanceData }): VNode {
  const { met, notes, size, after, goals } = answer;
  return (
    <main class="stack">
      <h1>
        {notes.length > 0 ? "With this patch" : "As it is"}, the game {met ? "meets" : "does not meet"} its goals
      </h1>
      <section class="panel" hidden={notes.length === 0}>
        <h2>Patch notes, size {size.toFixed(2)}</h2>
        <ul>
          {notes.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </section>
      <section class="panel">
        <h2>What good players pick</h2>
        <p class="hint">
          A ring is the pick rate before the patch, and a dot the rate after it. The dashed line is the goal.{" "}
          {after.exact
            ? "A scan of every legal team proves the rates."
            : `The rates come from a ${after.method}, and are no proof.`}
        </p>
        <PicksChart answer={answer} />
        <ul>
          {goals
            .filter((goal) => goal.kind !== "pick" || !goal.met)
            .map((goal, index) => (
              <li key={index}>
                {goal.met ? "✓" : "✗"} {describeGoal(goal)}
              </li>
            ))}
        </ul>
      </section>
      <Battles stored={answer.replays} />
    </main>
  );
}

function Battles({ stored }: { stored: readonly unknown[] }): VNode {
  const replays = useMemo(() => stored.map(readReplay), [stored]);
  const [shown, setShown] = useState(0);
  const replay = replays[shown];
  return (
    <section class="stack">
      <h2>Battles to watch</h2>
      <select
        aria-label="Battle"
        style={{ maxWidth: "100%" }}
        value={shown}
        onChange={({ currentTarget }) => setShown(currentTarget.selectedIndex)}
      >
        {replays.map(({ setup }, index) => (
          <option key={index} value={index}>
            {setup.teams.map((team) => team.filter((slot) => typeof slot === "string").join(", ")).join(" vs ")}
          </option>
        ))}
      </select>
      {replay && <Viewer key={shown} replay={replay} />}
    </section>
  );
}
