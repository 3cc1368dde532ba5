import { WarError } from "@war/core";
import { formatEstimate, type Chance, type OddsAnswer, type WinChance } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, present } from "../lab/present.ts";
import { openSource, readGivenBattle } from "../lineups/source.ts";
import { loadContents } from "../registry.ts";

const OUTCOMES = { first: "Player 1 wins", second: "Player 2 wins", draw: "Draw" } as const;

export async function odds(args: readonly string[], flags: LabFlags): Promise<void> {
  const contents = await loadContents(flags);
  const given = await readGivenBattle(openSource(args, contents.registry), contents.registry);
  if (given.form === "replay")
    throw new WarError("invalid-file", "A replay is over, and has no odds. Give a line-up, a setup or a saved battle.");
  const { teams, maxTurns, stalemateTurns, reseeds } = given.game.setup;
  const [first = [], second = []] = teams;
  const answer = await ask(
    flags,
    (lab, options) =>
      given.form === "saved game" || reseeds
        ? lab.odds(given.game.toJSON(), options)
        : lab.odds(first, second, { ...options, maxTurns, stalemateTurns }),
    contents,
  );
  await present(answer, flags, {
    text,
    rows,
    isSampled: true,
    size: ({ battles }) => `${count(battles)} ${battles === 1 ? "battle" : "battles"}.`,
  });
}

function chances(answer: OddsAnswer): (Chance & Partial<WinChance> & { outcome: keyof typeof OUTCOMES })[] {
  return (["first", "second", "draw"] as const).map((outcome) => ({ outcome, ...answer[outcome] }));
}

function text(answer: OddsAnswer): string[] {
  const all = chances(answer);
  if (answer.exact) {
    const { outcome = "draw", animalsLeft, hpLeft } = all.find(({ probability }) => probability === 1) ?? {};
    const kept = animalsLeft
      ? `\nIt keeps ${animalsLeft} ${animalsLeft === 1 ? "animal" : "animals"}, with ${count(hpLeft ?? 0)} HP.`
      : "";
    return [`${OUTCOMES[outcome]}, every time: this battle rolls no dice.${kept}`];
  }
  const cells = all.map(({ outcome, probability, low, high, seed, animalsLeft, hpLeft }) => {
    const { figure, interval } = formatEstimate({ score: probability, low, high }, "percent");
    return [
      OUTCOMES[outcome],
      figure,
      interval,
      animalsLeft?.toFixed(1) ?? "",
      hpLeft?.toFixed(1) ?? "",
      String(seed ?? ""),
    ];
  });
  const advice = answer.unrepeatable ? [] : ["To watch one, give `war battle` the same battle and its --seed."];
  return [table(["Outcome", "Chance", "95% interval", "Animals left", "HP left", "Seed"], cells), ...advice];
}

function rows(answer: OddsAnswer): Record<string, string | number>[] {
  return chances(answer).map(({ seed, animalsLeft, hpLeft, ...rest }) => ({
    ...rest,
    seed: seed ?? "",
    animalsLeft: animalsLeft ?? "",
    hpLeft: hpLeft ?? "",
  }));
}
