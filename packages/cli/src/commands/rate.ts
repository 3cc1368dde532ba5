import { printable, speciesOf, type Registry } from "@war/core";
import { formatEstimate, formatShare, type GainsAnswer, type Lift, type RateAnswer } from "@war/lab";
import { note } from "../io/output.ts";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, present, scoreBar, signed } from "../lab/present.ts";
import { writeReport } from "../lab/report.ts";
import { isTrait } from "../lineups/slots.ts";
import { loadContents } from "../registry.ts";
import { GAINS } from "../shop/gains.ts";

const AMONG_LISTED =
  "An animal's score is that of the file's teams that hold it, against the file's teams.\n" +
  "That is no proof of cause: it may owe its score to the allies and items that go with it.";

export async function rate(words: readonly string[], flags: LabFlags): Promise<void> {
  const contents = await loadContents(flags);
  const { registry } = contents;
  const answer = await ask(
    flags,
    (lab, options) => lab.rate<RateAnswer | GainsAnswer>(namesIn(words, registry), options),
    contents,
  );
  if (!answer) return;
  if (flags.html !== undefined) writeReport(flags.html, answer, contents);
  if (!("traits" in answer)) return present(answer, flags, GAINS);
  const absent = answer.listed && words.length === 0 ? absentees(answer, registry, flags.ban) : [];
  const remarks = absent.length > 0 ? [printable(`In no team, and so not rated: ${absent.join(", ")}.`)] : [];
  const text = (): string[] => [
    ...animalsText(answer),
    ...remarks,
    ...gainsText("Item", answer.items, answer),
    ...gainsText("Trait", answer.traits, answer),
  ];
  await present(answer, flags, { text, rows, isSampled: true });
  if (answer.listed && answer.animals.length > 0 && (flags.json ?? flags.csv))
    note([AMONG_LISTED, ...remarks].join("\n"));
}

function absentees({ animals }: RateAnswer, registry: Registry, ban: LabFlags["ban"] = []): string[] {
  const known = new Set([...animals, ...ban.map((each) => registry.animal(each))].map(({ name }) => name));
  return registry.animals.flatMap(({ name, Class }) => (known.has(name) || speciesOf(Class).summonOnly ? [] : [name]));
}

/** Arguments as names. Commas separate too, and the longest run of words that is a name wins: `Army Ant Queen`. */
function namesIn(args: readonly string[], registry: Registry): string[] {
  const isName = (text: string): boolean =>
    registry.findAnimal(text) !== undefined || (!/:.*[\s,;]/.test(text) && isTrait(text, registry));
  const words = args.flatMap((arg) => (isName(arg) ? [arg] : arg.split(/[\s,;]+/).filter(Boolean)));
  const names: string[] = [];
  while (words.length > 0) {
    let length = words.length;
    while (length > 1 && !isName(words.slice(0, length).join(" "))) length--;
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

function gainsText(kind: "Item" | "Trait", gains: RateAnswer["traits"], { listed }: RateAnswer): string[] {
  if (gains.length === 0) return [];
  return [
    table(
      [kind, "Gain", "95% interval"],
      gains.map((each) => [printable(each.name), ...signed(each.gain, each)]),
    ),
    `The gain is what ${listed ? "one of the file's teams" : "a random team"} adds to its score when a random member is given the ${kind.toLowerCase()}.`,
  ];
}

function animalsText({ animals, firstMoverEdge, drawRate, listed, rounds }: RateAnswer): string[] {
  if (animals.length === 0) return [];
  const ranked = [...animals].sort((a, b) => b.score - a.score);
  const [only] = ranked.length === 1 ? ranked : [];
  const notable = ranked.filter(
    (each) => each.clearPosition !== null || each.synergies.length + each.threats.length > 0,
  );
  const advice = only?.verdict === "fair" ? "" : " `war tune` finds numbers that are fair.";
  return [
    table(
      ["Animal", "Score", "95% interval", "    weak│strong", "Verdict", ...(listed ? ["Teams"] : [])],
      ranked.map((each) => {
        const { figure, interval } = formatEstimate(each);
        return [
          each.name,
          figure,
          interval,
          scoreBar(each.score),
          each.verdict ? each.verdict + (each.rough ? "?" : "") : "too few teams",
          count(each.teams ?? 0),
        ];
      }),
    ),
    notable.length === 0
      ? `No best position${listed ? "" : ", synergy or threat"} stands clear.`
      : table(
          ["Animal", "Best at", ...(listed ? [] : ["Synergies", "Threats"])],
          notable.map((each) => [
            each.name,
            String(each.clearPosition ?? ""),
            lifts(each.synergies, 3),
            lifts(each.threats, 3),
          ]),
        ),
    (only?.verdict
      ? `${only.name} ${only.rough ? "looks" : "is"} ${only.verdict}: a team with it scores ${formatEstimate(only, "percent").figure}.${advice}\n`
      : "") +
      `In these battles, Player 1 scored ${formatShare(0.5 + firstMoverEdge)}, and ${formatShare(drawRate)} were drawn.\n` +
      (rounds ? "Each team met only those of its round.\n" : "") +
      (listed ? AMONG_LISTED : "These scores are against random teams. `war solve` shows how strong teams are built."),
  ];
}

function rows({ animals, items, traits }: RateAnswer): Record<string, string | number>[] {
  const ratings = animals.map(({ rough, positions, clearPosition, synergies, threats, ...rest }) => ({
    ...rest,
    verdict: rest.verdict ?? "",
    clearPosition: clearPosition ?? "",
    synergies: lifts(synergies),
    threats: lifts(threats),
  }));
  return [...ratings, ...[...items, ...traits].map((each) => ({ ...each }))];
}
