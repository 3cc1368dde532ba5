import type { Registry } from "@war/core";
import { formatEstimate, formatShare, type Lift, type RateAnswer } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { present, scoreBar } from "../lab/present.ts";

export async function rate(words: readonly string[], flags: LabFlags): Promise<void> {
  const answer = await ask(flags, (lab, options) => lab.rate(namesIn(words, lab.registry), options));
  await present(answer, flags, { text, rows, isSampled: true });
}

/** Arguments as names. Commas separate too, and the longest run of words that is a name wins: `Army Ant Queen`. */
function namesIn(args: readonly string[], registry: Registry): string[] {
  const words = args.flatMap((arg) => (registry.findAnimal(arg) ? [arg] : arg.split(/[\s,;]+/).filter(Boolean)));
  const names: string[] = [];
  while (words.length > 0) {
    let length = words.length;
    while (length > 1 && !registry.findAnimal(words.slice(0, length).join(" "))) length--;
    names.push(words.splice(0, length).join(" "));
  }
  return names;
}

function lifts(some: readonly Lift[], most = Infinity): string {
  return some
    .slice(0, most)
    .map(({ name, lift }) => `${name} ${lift > 0 ? "+" : "−"}${Math.abs(lift).toFixed(2)}`)
    .join(", ");
}

function text({ animals, firstMoverEdge, drawRate }: RateAnswer): string[] {
  const ranked = [...animals].sort((a, b) => b.score - a.score);
  const [only] = ranked.length === 1 ? ranked : [];
  const notable = ranked.filter(
    (each) => each.clearPosition !== null || each.synergies.length + each.threats.length > 0,
  );
  const advice = only?.verdict === "fair" ? "" : " `war tune` finds numbers that are fair.";
  return [
    table(
      ["Animal", "Score", "95% interval", "    weak│strong", "Verdict"],
      ranked.map((each) => {
        const { figure, interval } = formatEstimate(each);
        return [each.name, figure, interval, scoreBar(each.score), each.verdict + (each.rough ? "?" : "")];
      }),
    ),
    notable.length === 0
      ? "No best position, synergy or threat stands clear."
      : table(
          ["Animal", "Best at", "Synergies", "Threats"],
          notable.map((each) => [
            each.name,
            String(each.clearPosition ?? ""),
            lifts(each.synergies, 3),
            lifts(each.threats, 3),
          ]),
        ),
    (only
      ? `${only.name} ${only.rough ? "looks" : "is"} ${only.verdict}: a team with it scores ${formatEstimate(only, "percent").figure}.${advice}\n`
      : "") +
      `In these battles, Player 1 scored ${formatShare(0.5 + firstMoverEdge)}, and ${formatShare(drawRate)} were drawn.\n` +
      "These scores are against random teams. `war solve` shows how strong teams are built.",
  ];
}

function rows({ animals }: RateAnswer): Record<string, string | number>[] {
  return animals.map(({ rough, positions, clearPosition, synergies, threats, ...rest }) => ({
    ...rest,
    clearPosition: clearPosition ?? "",
    synergies: lifts(synergies),
    threats: lifts(threats),
  }));
}
