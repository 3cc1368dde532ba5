// What a balancing found, for the report and the Workshop alike.
import {
  formatGoal,
  formatShare,
  isMeasured,
  type BalanceAnswer,
  type FragileNumber,
  type Goal,
  type LineupRate,
} from "@war/lab";
import type { VNode } from "preact";
import { MARKS, percents } from "./app/words.ts";
import { signed } from "./charts/gains.tsx";

const MOST_SHOWN = 8;
const LINEUPS_SHOWN = 5;

/** A list whose long tail is folded away. */
export function ShortList({ label, lines }: { label: string; lines: readonly string[] }): VNode {
  const items = lines.map((line, index) => <li key={index}>{line}</li>);
  return (
    <div>
      <ul aria-label={label}>{items.slice(0, MOST_SHOWN)}</ul>
      {items.length > MOST_SHOWN && (
        <details>
          <summary>{items.length - MOST_SHOWN} more</summary>
          <ul>{items.slice(MOST_SHOWN)}</ul>
        </details>
      )}
    </div>
  );
}

const isOfCard = ({ kind }: Goal): boolean => kind === "pick" || kind === "gain";

export const hasGains = (goals: readonly Goal[]): boolean => goals.some(({ kind }) => kind === "gain");

/** Who is too strong and who too weak in the game as it was, and whom no number mends. Only a goal that is missed names its card. */
export function Outliers({ answer }: { answer: BalanceAnswer }): VNode {
  // The Workshop keeps answers, and those of an earlier release lack this list.
  const {
    before,
    goals,
    changes,
    unmendable = [],
  } = answer as Omit<BalanceAnswer, "unmendable"> & Partial<BalanceAnswer>;
  const cards = (changes.length > 0 ? before.goals : goals).filter(isOfCard);
  const when = changes.length > 0 ? " before the patch" : "";
  const [weak, format] = hasGains(goals) ? ["Too weak", signed] : ["Hardly played", formatShare];
  const names = (some: readonly Goal[]): string => {
    if (!cards.some(isMeasured)) return "not measured";
    if (some.length === 0) return cards.some(({ verdict }) => verdict === "undecided") ? "none for certain" : "none";
    const first = some.slice(0, MOST_SHOWN).map(({ subject = "", value }) => `${subject} ${format(value)}`);
    return first.join(", ") + (some.length > MOST_SHOWN ? ` and ${some.length - MOST_SHOWN} more` : "");
  };
  return (
    <div>
      <p>
        <b>Too strong{when}:</b> {names(cards.filter(({ low, max }) => low > max))}.
      </p>
      <p>
        <b>{weak + when}:</b> {names(cards.filter(({ high, min }) => high < min).reverse())}.
      </p>
      {unmendable.map((card) => (
        <p key={card}>
          <b>{card} is left as it was:</b> no number that may change mends it. Change its ability or its cost. Until
          then it can hide what is wrong with the others.
        </p>
      ))}
    </div>
  );
}

export function Lineups({ lineups }: { lineups: readonly LineupRate[] }): VNode | null {
  if (lineups.length === 0) return null;
  const line = (each: LineupRate): string => `${each.team.join(", ")}: ${formatShare(each.rate)} (${percents(each)})`;
  return (
    <div>
      <h3>Common line-ups, in any order</h3>
      <ShortList label="Common line-ups" lines={lineups.slice(0, LINEUPS_SHOWN).map(line)} />
    </div>
  );
}

/** The goals that are not about one card, and then the cards' that are not met. */
export function Goals({ goals }: { goals: readonly Goal[] }): VNode {
  const having = (verdict: Goal["verdict"]): Goal[] => goals.filter((goal) => goal.verdict === verdict);
  const [missed, undecided, met] = [having("missed"), having("undecided"), having("met")];
  const listed = [...goals.filter((goal) => !isOfCard(goal)), ...[...missed, ...undecided].filter(isOfCard)];
  return (
    <div>
      <h3>
        Goals: {met.length} met, {undecided.length} undecided, {missed.length} missed
      </h3>
      <ShortList label="Goals" lines={listed.map((goal) => `${MARKS[goal.verdict]} ${formatGoal(goal)}`)} />
    </div>
  );
}

export function Fragile({ answer: { met, fragile, fragileSteps } }: { answer: BalanceAnswer }): VNode | null {
  if (!met || fragileSteps.total === 0) return null;
  const line = ({ animal, trait, key, from, to, goal }: FragileNumber): string =>
    `${[animal, ...(trait ? [trait] : []), key].join(".")} ${from} → ${to}: ${formatGoal(goal)}`;
  return (
    <div>
      <h3>Fragile numbers</h3>
      <p>
        There was time to try {fragileSteps.tried} of the {fragileSteps.total} steps of the patched numbers.{" "}
        {fragile.length > 0 ? "These miss a goal:" : fragileSteps.tried > 0 && "None of those clearly misses a goal."}
      </p>
      <ShortList label="Fragile numbers" lines={fragile.map(line)} />
    </div>
  );
}
