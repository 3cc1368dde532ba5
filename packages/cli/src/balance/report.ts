// What `war balance` prints. It stays about a screen long, besides the patch notes, however many animals there are.
import { printable } from "@war/core";
import { formatGoal, isMeasured, type BalanceAnswer, type FragileNumber, type Goal } from "@war/lab";
import { colors } from "../io/output.ts";
import { lineupsTable } from "../lab/field.ts";
import { count, someOf } from "../lab/present.ts";
import { cardsTable, figureOf, goalBefore, goalLine, hasGains, isOfCard, tally, worstFirst } from "./goals.ts";

const MOST_LINES = 10;

export function balanceText(answer: BalanceAnswer, isCheck = false): string[] {
  const { goals, notes, changes, size, before, after } = answer;
  const isPatched = changes.length > 0;
  const heading = `Patch notes: ${changes.length} ${changes.length === 1 ? "number" : "numbers"}, size ${size.toFixed(2)}`;
  const leads = isPatched
    ? [outliers(before.goals, " before the patch"), answer.met ? "" : outliers(goals, " with it")]
    : [outliers(goals, "")];
  return [
    colors.bold(headline(answer)),
    ...leads,
    lineupsTable(after, isPatched ? "Common line-ups with the patch" : "Common line-ups"),
    isPatched ? [colors.bold(heading), ...notes.map(printable)].join("\n") : "",
    cardsTable(answer),
    goals.flatMap((goal) => (isOfCard(goal) ? [] : [goalLine(goal)])).join("\n"),
    fragility(answer),
    advice(answer, isCheck),
  ].filter(Boolean);
}

/** Why the exit status is not 0, for when standard output holds data. */
export function shortfall(answer: BalanceAnswer, isCheck = false): string {
  const unmet = worstFirst(answer.goals).filter(({ met }) => !met);
  return [headline(answer), ...firstLines(unmet.map(goalLine)), advice(answer, isCheck)].filter(Boolean).join("\n");
}

export function balanceRows(answer: BalanceAnswer): Record<string, string | number>[] {
  const { goals, after, notes } = answer;
  return goals.filter(isOfCard).map((goal) => {
    const { subject: name = "", tier, isItem, value, low, high, min, max, verdict } = goal;
    const pick = after.picks.find((each) => each.name === name);
    return {
      name,
      ...(tier !== undefined && { kind: isItem ? "item" : "animal", tier }),
      ...{ before: goalBefore(answer, goal).value, after: value, low, high, min, max },
      ...(pick && { random: pick.random }),
      verdict,
      changes: notes.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2) ?? "",
    };
  });
}

function headline({ verdict, goals, changes, exact }: BalanceAnswer): string {
  const game = changes.length > 0 ? "With this patch, the game" : "The game";
  const basis = exact || hasGains(goals) ? "" : " This rests on a search, which can miss a rare team.";
  if (verdict === "met") return `${game} meets all ${count(goals.length)} goals.${basis}`;
  return `${game} ${verdict === "missed" ? "misses its goals" : "is undecided"}: ${tally(goals)}.${basis}`;
}

/** Only a goal that is missed names its card here. */
function outliers(goals: readonly Goal[], when: string): string {
  const cards = worstFirst(goals.filter(isOfCard));
  const line = (title: string, isOut: (goal: Goal) => boolean, mayBe: (goal: Goal) => boolean): string => {
    const names = cards.filter(isOut).map((goal) => `${printable(goal.subject ?? "")} ${figureOf(goal)}`);
    const none = !cards.some(isMeasured) ? "not measured" : cards.some(mayBe) ? "none for certain" : "none";
    return `${colors.bold(`${title}${when}:`)} ${names.length > 0 ? someOf(names) : none}.`;
  };
  return [
    line(
      "Too strong",
      ({ low, max }) => low > max,
      ({ high, max }) => high > max,
    ),
    line(
      hasGains(goals) ? "Too weak" : "Hardly played",
      ({ high, min }) => high < min,
      ({ low, min }) => low < min,
    ),
  ].join("\n");
}

function fragility({ met, fragile, fragileSteps: { tried, total } }: BalanceAnswer): string {
  if (!met || total === 0) return "";
  const line = ({ animal, trait, key, from, to, goal }: FragileNumber): string =>
    `${printable([animal, ...(trait ? [trait] : []), key].join("."))} ${from} → ${to}: ${formatGoal(goal)}`;
  const found = fragile.length > 0 ? "one step misses a goal." : tried > 0 ? "none found." : "not looked for.";
  const effort =
    tried === total
      ? `All ${total} steps of the patched numbers were tried.`
      : `There was time to try ${tried} of the ${total} steps of the patched numbers. More --battles try more.`;
  return [`${colors.bold("Fragile numbers:")} ${found}`, ...firstLines(fragile.map(line)), effort].join("\n");
}

function advice({ verdict, goals, battles, changes, unmendable, stopped }: BalanceAnswer, isCheck: boolean): string {
  // More battles would not help while such a card is in the game.
  if (unmendable.length > 0)
    return [
      ...unmendable.map(
        (card) =>
          `${printable(card)} is left as it was: no number that may change mends it. Change its ability or its cost.`,
      ),
      `${changes.length > 0 ? "" : "The patch is empty. "}Such a card can hide what is wrong with the others, so balance again after that.`,
    ].join("\n");
  if (verdict === "met" || (isCheck && verdict === "missed")) return "";
  const carryOn = changes.length > 0 ? " --from carries on from a patch that --out wrote." : "";
  const isUnmeasured = !goals.filter(isOfCard).some(isMeasured);
  if (stopped && isUnmeasured) return `It was stopped before the cards were measured.${carryOn}`;
  const more = `--battles ${Math.max(2_000_000, Number((4 * battles).toPrecision(1)))}, or --seconds`;
  const undecided = isUnmeasured
    ? "There were too few battles to measure any card."
    : "A goal is undecided (?) while its interval lies across a limit.";
  if (isCheck) return `${undecided} Give it more battles: ${more}.`;
  if (goals.every((goal) => (goal.verdict === "missed") === (goal.kind === "draws")))
    return "Only the goal for draws is missed. Even cards make even battles, so you may have to accept those draws.";
  const nearest = changes.length > 0 ? "This one came nearest." : "None came nearer than the game as it is.";
  const cause = verdict === "undecided" ? undecided : `No patch was found to meet the goals. ${nearest}`;
  return `${cause}\nGive it more battles: ${more}.${carryOn}`;
}

function firstLines(lines: readonly string[]): readonly string[] {
  const rest = lines.length - MOST_LINES;
  return rest > 0 ? [...lines.slice(0, MOST_LINES), `… and ${count(rest)} more, which --json lists.`] : lines;
}
