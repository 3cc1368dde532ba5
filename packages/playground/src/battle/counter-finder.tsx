import type { Registry } from "@war/core";
import { formatEstimate, type Counter, type CounterAnswer } from "@war/lab";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Working } from "../app/controls.tsx";
import type { Question } from "../app/questions.ts";
import { isSame } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import { problemsOf } from "../app/teams.ts";
import { useLab } from "../app/use-lab.ts";
import { Problem } from "../page.tsx";

type Challenge = Extract<Question, { kind: "counter" }>;

function summaryOf(answer: CounterAnswer, { seat }: Challenge): string {
  const player = seat === "movingFirst" ? "Player 1" : "Player 2";
  const teams = `${answer.tried.toLocaleString("en")} teams`;
  if (answer.stopped)
    return `It was stopped early. ${answer.best.length > 0 ? "These did best so far." : "None had beaten it."}`;
  if (answer.best.length > 0) return `The best of ${teams}. Choose one to field it as ${player}.`;
  if (!answer.exact) return `Nothing was found to beat it: none of ${teams} scored more than half.`;
  const { wins, draws } = answer[seat];
  if (wins > 0) return `No team that is good in both seats beats it as ${player}, though ${wins} others do.`;
  return `Nothing beats it: of all ${teams}, none wins as ${player}${draws > 0 ? `, and ${draws} draw` : ""}.`;
}

/** The page lists no teams of its own, so every challenger is made of plain animals. */
function namesOf({ team }: Counter): string[] {
  return team.filter((slot) => typeof slot === "string");
}

function recordOf(counter: Counter, isExact: boolean): string {
  const { movingFirst, movingSecond, hpLeft } = counter;
  const { figure, interval } = formatEstimate(counter, "percent");
  return isExact
    ? `A ${movingFirst} moving first and a ${movingSecond} moving second, with ${hpLeft} HP left in all`
    : `Scores ${figure} (${interval}) over both seats`;
}

/** Finds teams that beat one of the two, from the other's seat. */
export function CounterFinder({ store, registry }: StoreProps & { registry: Registry }): VNode {
  const { bonus, drafts, teams } = store.setup;
  const challenges = teams.map((team, side): Challenge => ({
    kind: "counter",
    roster: { bonus, drafts },
    team,
    seat: side === 0 ? "movingSecond" : "movingFirst",
  }));
  const [asked, setAsked] = useState<Challenge>();
  const [presses, setPresses] = useState(0);
  // An answer holds only while the team that it is about, and the roster, stay as they were.
  const side = challenges.findIndex((challenge) => isSame(challenge, asked));
  const { answer, problem, progress, isBusy, stop } = useLab(challenges[side], presses);
  const ask = (challenge: Challenge): void => {
    setAsked(challenge);
    setPresses(presses + 1);
  };
  const field = (team: readonly string[]): void => {
    store.setSetup({ teams: teams.with(1 - side, team) });
    scrollTo(0, 0);
  };

  return (
    <section class="panel stack" aria-label="Counters">
      <h2>What beats it?</h2>
      <div class="row">
        {challenges.map((challenge, each) => (
          <button
            key={each}
            type="button"
            disabled={problemsOf(registry, challenge.team).length > 0}
            onClick={() => ask(challenge)}
          >
            Find a counter to Player {each + 1}
          </button>
        ))}
      </div>
      <p class="hint" role="status">
        {answer && asked ? summaryOf(answer, asked) : "This plays the legal teams against it, in both seats."}
      </p>
      {isBusy && <Working progress={progress} onStop={stop} />}
      {problem && <Problem>{problem}</Problem>}
      {answer?.best.map((counter) => (
        <button key={namesOf(counter).join()} type="button" class="card" onClick={() => field(namesOf(counter))}>
          <b>{namesOf(counter).join(", ")}</b>
          <small>{recordOf(counter, answer.exact)}</small>
        </button>
      ))}
    </section>
  );
}
