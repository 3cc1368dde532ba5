// A balancing's goals, as sentences and as a table.
import { printable } from "@war/core";
import { formatGoal, type BalanceAnswer, type Goal, type GoalVerdict } from "@war/lab";
import { colors } from "../io/output.ts";
import { table } from "../io/table.ts";
import { rateBar, rateCell } from "../lab/field.ts";
import { count, percents, shareInterval } from "../lab/present.ts";

/** A larger roster shows its unmet goals up to this many, and met ones only to fill half as many rows. */
const MOST_ROWS = 20;
const WORST_FIRST: readonly GoalVerdict[] = ["missed", "undecided", "met"];

const MARKS: Readonly<Record<GoalVerdict, string>> = {
  met: colors.green("✓"),
  missed: colors.red("✗"),
  undecided: colors.yellow("?"),
};

export function pickGoals(goals: readonly Goal[]): Goal[] {
  return goals.filter(({ kind }) => kind === "pick");
}

/** Missed, undecided and then met. Within each, those furthest past a limit, or nearest to one, come first. */
export function worstFirst(goals: readonly Goal[]): Goal[] {
  const strain = ({ value, min, max }: Goal): number => Math.max(value / max, min / (value + 1e-9));
  const rank = ({ verdict }: Goal): number => WORST_FIRST.indexOf(verdict);
  return goals.toSorted((a, b) => rank(a) - rank(b) || strain(b) - strain(a));
}

/** As in `2 missed, 1 undecided, 10 met`. */
export function tally(goals: readonly Goal[]): string {
  return WORST_FIRST.flatMap((verdict) => {
    const { length } = goals.filter((goal) => goal.verdict === verdict);
    return length > 0 ? [`${count(length)} ${verdict}`] : [];
  }).join(", ");
}

export function goalLine(goal: Goal): string {
  return `${MARKS[goal.verdict]} ${formatGoal(goal)}`;
}

/** The pick rates with their goals: all of a small roster's, and of a large one those that need a look. */
export function picksTable({ goals, before, changes }: BalanceAnswer): string {
  const all = worstFirst(pickGoals(goals));
  const unmet = all.filter(({ met }) => !met).length;
  const length = all.length <= MOST_ROWS ? all.length : Math.min(MOST_ROWS, Math.max(MOST_ROWS / 2, unmet));
  const [shown, rest] = [all.slice(0, length), all.slice(length)];
  const decimals = all.length > 100 ? 2 : 1;
  const ifPatched = (cell: string): string[] => (changes.length > 0 ? [cell] : []);
  const row = (goal: Goal): string[] => [
    `${MARKS[goal.verdict]} ${printable(goal.subject ?? "")}`,
    ...ifPatched(
      rateCell(
        before.picks.find(({ name }) => name === goal.subject),
        decimals,
      ),
    ),
    rateCell({ ...goal, rate: goal.value }, decimals),
    shareInterval(goal, decimals),
    percents({ low: goal.min, high: goal.max }, decimals),
    rateBar({ ...goal, rate: goal.value }),
  ];
  const header = ["  Animal", ...ifPatched("Before"), "Pick rate", "Interval", "Goal", ""];
  const more = rest.length > 0 ? `… and ${count(rest.length)} more (${tally(rest)}), which --csv lists.` : "";
  return table(header, shown.sort((a, b) => b.value - a.value).map(row)) + more;
}
