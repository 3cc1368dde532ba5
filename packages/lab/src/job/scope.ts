import { speciesOf, WarError, type Registry } from "@war/core";
import { checkWhole } from "../options/checks.ts";
import type { LabOptions } from "../options/options.ts";
import type { Scope } from "../engines/simulator.ts";

const MAX_ANIMALS = 2000;

/** Who may play in a job, and how many of each. */
export function scopeOf(registry: Registry, { ban = [], maxCopies, seed = 0, engine = "auto" }: LabOptions): Scope {
  const pool = registry.animals.filter(({ Class }) => !speciesOf(Class).summonOnly);
  if (pool.length > MAX_ANIMALS)
    throw new WarError("too-large", `The lab takes 2,000 animals, but ${pool.length} are registered.`);
  const banned = ban.map((reference) => registry.animal(reference).name);
  const { teamSize } = registry.rules;
  const most = Math.min(teamSize, checkWhole("maxCopies", maxCopies ?? teamSize, 1));
  return {
    names: pool.map(({ name }) => name),
    caps: pool.map(({ name, Class }) =>
      banned.includes(name) ? 0 : Math.min(most, speciesOf(Class).maxPerTeam ?? most),
    ),
    teamSize,
    seed: checkWhole("seed", seed, 0),
    engine,
  };
}
