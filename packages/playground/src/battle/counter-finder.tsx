import type { CounterAnswer } from "@war/lab";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLab } from "../app/use-lab.ts";
import { Problem } from "../page.tsx";
import type { SetupProps } from "./battle-view.tsx";

export function CounterFinder({ setup, onChange }: SetupProps): VNode {
  const questionFor = (side: number): { rules: typeof setup; team: readonly string[] } => ({
    rules: { ...setup, teams: [] },
    team: setup.teams[side] ?? [],
  });
  const [asked, setAsked] = useState<{ side: number; key: string }>();
  // An answer holds only while the team that it is about, and the rules, stay as they were.
  const side = asked && asked.key === JSON.stringify(questionFor(asked.side)) ? asked.side : undefined;
  const { answer, problem, isBusy } = useLab<CounterAnswer>(side === undefined ? undefined : questionFor(side));
  const field = (team: readonly string[]): void => {
    onChange({ ...setup, teams: setup.teams.map((old, each) => (each === side ? old : team)) });
    scrollTo(0, 0);
  };

  return (
    <section class="panel stack" aria-label="Counters">
      <h2>What beats it?</h2>
      <div class="row">
        {[0, 1].map((each) => (
          <button
            key={each}
            type="button"
            onClick={() => setAsked({ side: each, key: JSON.stringify(questionFor(each)) })}
          >
            Find a counter to Player {each + 1}
          </button>
        ))}
      </div>
      <p class="hint" role="status">
        {side === undefined || !answer || isBusy
          ? `${isBusy ? "Playing" : "This plays"} every legal team against it, in both seats${isBusy ? "…" : "."}`
          : `The best of all ${answer.teams.toLocaleString("en")} teams. Choose one to field it as Player ${2 - side}.`}
      </p>
      {side !== undefined && !isBusy && problem && <Problem>{problem}</Problem>}
      {side !== undefined &&
        !isBusy &&
        answer?.best.map(({ team, movingFirst, movingSecond, hpLeft }) => (
          <button key={team.join()} type="button" class="card" onClick={() => field(team)}>
            <b>{team.join(", ")}</b>
            <small>
              A {movingFirst} moving first and a {movingSecond} moving second, with {hpLeft} HP left in all
            </small>
          </button>
        ))}
    </section>
  );
}
