import type { Registry } from "@war/core";
import type { Counter, CounterAnswer } from "@war/lab";
import type { VNode } from "preact";
import type { Question, Seat } from "../app/questions.ts";
import type { StoreProps } from "../app/state.ts";
import { problemsOf } from "../app/teams.ts";
import { scoreOf } from "./scores.ts";
import { TeamSearch, type Found } from "./team-search.tsx";

type Challenge = Extract<Question, { kind: "counter" }>;

function summaryOf(answer: CounterAnswer, seat: Seat): string {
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

function recordOf(counter: Counter): string {
  const { movingFirst, movingSecond, hpLeft, low, high } = counter;
  return low === high
    ? `A ${movingFirst} moving first and a ${movingSecond} moving second, with ${hpLeft} HP left in all`
    : scoreOf(counter);
}

function seatAgainst(side: number): Seat {
  return side === 0 ? "movingSecond" : "movingFirst";
}

function read(answer: CounterAnswer, against: number): Found {
  const choices = answer.best.map((counter) => ({ team: counter.team, record: recordOf(counter) }));
  return { summary: summaryOf(answer, seatAgainst(against)), side: 1 - against, choices };
}

/** Finds teams that beat one of the two, from the other's seat. */
export function CounterFinder({ store, registry }: StoreProps & { registry: Registry }): VNode {
  const { bonus, drafts, sheet, teams } = store.setup;
  const buttons = teams.map((team, side) => {
    const question: Challenge = { kind: "counter", roster: { bonus, drafts, sheet }, team, seat: seatAgainst(side) };
    const text = `Find a counter to Player ${side + 1}`;
    return { text, question: problemsOf(registry, team).length === 0 ? question : undefined };
  });
  return (
    <TeamSearch
      {...{ store, registry, buttons, read }}
      label="Counters"
      title="What beats it?"
      hint="This plays the legal teams against it, in both seats."
    />
  );
}
