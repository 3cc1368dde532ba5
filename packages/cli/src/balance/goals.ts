// A balancing's goals, as sentences and as a table.
import { printable } from "@war/core";
import { formatGoal, isMeasured, type BalanceAnswer, type Goal, type GoalVerdict } from "@war/lab";
import { colors } from "../io/output.ts";
import { table } from "../io/table.ts";
import { rateBar, rateCell } from "../lab/field.ts";
import { count, percent, percents, scoreBar, shareInterval, signed } from "../lab/present.ts";
import { FULL_BAR } from "../shop/gains.ts";

/** A larger roster shows its unmet goals up to this many, and met ones only to fill half as many rows. */
const MOST_ROWS = 20;
const WORST_FIRST: readonly GoalVerdict[] = ["missed", "undecided", "met"];

const MARKS: Readonly<Record<GoalVerdict, string>> = {
  met: colors.green("✓"),
  missed: colors.red("✗"),
  undecided: colors.yellow("?"),
};

/** Whether a goal is one card's own: its pick rate, or in a game with a shop its gain. */
export function isOfCard({ kind }: Goal): boolean {
  return kind === "pick" || kind === "gain";
}

export function hasGains(goals: readonly Goal[]): boolean {
  return goals.some(({ kind }) => kind === "gain");
}

/** The same card's goal in the game without the patch. */
export function goalBefore({ before }: BalanceAnswer, goal: Goal): Goal {
  return before.goals.find(({ kind, subject }) => kind === goal.kind && subject === goal.subject) ?? goal;
}

/** A card's pick rate or gain. */
export function figureOf({ kind, value }: Goal): string {
  return kind === "gain" ? signed(value, { low: 0, high: 0 }, 2)[0] : percent(value);
}

/** Missed, undecided and then met. Within each, those furthest past a limit, or nearest to one, come first. */
export function worstFirst(goals: readonly Goal[]): Goal[] {
  const nearness = ({ kind, value, min, max }: Goal): number =>
    kind === "gain" ? Math.abs(value) / max : Math.max(value / max, min / (value + 1e-9));
  const rank = ({ verdict }: Goal): number => WORST_FIRST.indexOf(verdict);
  return goals.toSorted((a, b) => rank(a) - rank(b) || nearness(b) - nearness(a));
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

/** The cards with their goals: all of a small roster's, and of a large one those that need a look. */
export function cardsTable(answer: BalanceAnswer): string {
  const all = worstFirst(answer.goals.filter(isOfCard));
  const unmet = all.filter(({ met }) => !met).length;
  const length = all.length <= MOST_ROWS ? all.length : Math.min(MOST_ROWS, Math.max(MOST_ROWS / 2, unmet));
  const [shown, rest] = [all.slice(0, length), all.slice(length)];
  const ifPatched = (cell: string): string[] => (answer.changes.length > 0 ? [cell] : []);
  const nameOf = ({ verdict, subject = "", isItem }: Goal): string =>
    `${MARKS[verdict]} ${printable(subject)}${isItem ? " (item)" : ""}`;
  const decimals = all.length > 100 ? 2 : 1;
  const rateOf = (goal: Goal): string => rateCell({ ...goal, rate: goal.value }, decimals);
  const pickRow = (goal: Goal): string[] => [
    nameOf(goal),
    ...ifPatched(rateOf(goalBefore(answer, goal))),
    rateOf(goal),
    shareInterval(goal, decimals),
    percents({ low: goal.min, high: goal.max }, decimals),
    rateBar({ ...goal, rate: goal.value }),
  ];
  const gainRow = (goal: Goal, at: number): string[] => [
    goal.tier === shown[at - 1]?.tier ? "" : String(goal.tier),
    nameOf(goal),
    ...ifPatched(gainCells(goalBefore(answer, goal))[0]),
    ...gainCells(goal),
  ];
  shown.sort((a, b) => (a.tier ?? 0) - (b.tier ?? 0) || Number(a.isItem) - Number(b.isItem) || b.value - a.value);
  const cards = hasGains(all)
    ? table(
        ["Tier", "  Card", ...ifPatched("Before"), "Gain", "Interval", "Goal", "    weak│strong"],
        shown.map(gainRow),
      )
    : table(["  Animal", ...ifPatched("Before"), "Pick rate", "Interval", "Goal", ""], shown.map(pickRow));
  return cards + (rest.length > 0 ? `… and ${count(rest.length)} more (${tally(rest)}), which --csv lists.` : "");
}

/** A card with no peer has no interval. */
function gainCells(goal: Goal): [figure: string, ...others: string[]] {
  const { value, low, high, max } = goal;
  if (low === high) return ["", "none to compare"];
  if (!isMeasured(goal)) return ["", "unknown"];
  return [...signed(value, goal, 2), `±${max.toFixed(2)}`, scoreBar(value, 0, FULL_BAR * max)];
}
