import { parseLineup, parseTeam, type Registry } from "@war/core";
import { formatEstimate, type ArrangeAnswer, type Arrangement } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, positions, present, roundsText, teamText } from "../lab/present.ts";
import { asWritten, VERSUS } from "../lineups/slots.ts";
import { loadContents } from "../registry.ts";

export async function arrange(words: readonly string[], flags: LabFlags): Promise<void> {
  const contents = await loadContents(flags);
  const { registry } = contents;
  const typed = words.map((word) => asWritten(word, registry)).join(" ");
  const hasOpponent = typed.split(/[\s,;|]+/).some((word) => VERSUS.test(word) && !registry.findAnimal(word));
  const [team, against] = hasOpponent ? parseLineup(typed, registry) : [parseTeam(typed, registry)];
  const answer = await ask(flags, (lab, options) => lab.arrange(team, { ...options, against }), contents);
  const row = (order: string, { team: slots, ...estimate }: Arrangement): Record<string, string | number> => ({
    ...positions(slots, registry),
    ...estimate,
    order,
  });
  await present(answer, flags, {
    text: (result) => [...text(result, registry), ...roundsText(result)],
    rows: ({ best, given }) => [...best.map((each) => row("best", each)), row("given", given)],
    isSampled: true,
    size: ({ battles }) => `${count(battles)} battles.`,
  });
}

function text(answer: ArrangeAnswer, registry: Registry): string[] {
  const { best, given, against, orders, searched, stopped, listed, teams } = answer;
  const opponents = against
    ? teamText(against, registry)
    : listed
      ? `the ${count(teams)} listed teams`
      : "random legal teams";
  const scope = searched
    ? `A search among ${count(orders)} orders`
    : `${count(orders)} ${orders === 1 ? "order" : "orders"}`;
  const heading = `${scope} against ${opponents}:`;
  // A job that was stopped before it could measure them has only a first look at each.
  if (stopped && best.some(({ low, high }) => high - low === 1)) {
    const rows = best.map(({ team }) => [teamText(team, registry)]);
    const warning =
      "The job was stopped before they were measured, so they have no scores, and may only have been lucky.";
    return [heading, table(["Did best so far"], rows), warning];
  }
  const isSampled = [...best, given].some(({ low, high }) => low < high);
  const cells = (each: Arrangement): string[] => {
    const { figure, interval } = formatEstimate(each);
    return [teamText(each.team, registry), figure, each.low < each.high ? interval : "exact"];
  };
  const { figure, interval } = formatEstimate(given);
  const doubt =
    "\nNot every order was tried, so there may be a better one. More --battles or --seconds search further.";
  return [
    heading,
    table(["Best orders", "Score", ...(isSampled ? ["95% interval"] : [])], best.map(cells)),
    `The order that you gave scores ${figure}${given.low < given.high ? ` (${interval})` : ""}.${searched ? doubt : ""}`,
  ];
}
