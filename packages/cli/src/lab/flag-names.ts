import { WarError } from "@war/core";
import { OptionError, type OptionName } from "@war/lab";

const FLAGS: Readonly<Record<OptionName, string>> = {
  ban: "--ban",
  battles: "--battles",
  censusShard: "--shard",
  damage: "--damage",
  maxCopies: "--max-copies",
  maxGain: "--max-gain",
  maxHours: "--max-hours",
  maxHp: "--hp",
  maxPick: "--max-pick",
  maxRounds: "--max-rounds",
  maxTeam: "--max-team",
  method: "--method",
  minPick: "--min-pick",
  precision: "--precision",
  rate: "`war rate`",
  round: "--round",
  run: "`war run --runs 1000 > teams.jsonl`",
  seconds: "--seconds",
  seed: "--seed",
  skill: "--skill",
  teams: "--teams",
};

/** Words a refusal of the lab's with the command's flags in place of its options. Any other error stays as it is. */
export function withFlagNames(error: unknown): unknown {
  if (!(error instanceof OptionError)) return error;
  const message = error.describe((option) => FLAGS[option]);
  return new WarError(error.code, message, { cause: error });
}
