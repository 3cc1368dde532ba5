import { speciesOf, type Registry } from "@war/core";

/** What makes a team legal. Animals are indices into `caps` and `costs`. */
export interface TeamRules {
  readonly teamSize: number;
  /** A team with fewer animals than positions leaves the last ones empty. */
  readonly minTeamSize: number;
  /** How many of each animal a team may hold. */
  readonly caps: readonly number[];
  readonly costs: readonly number[];
  readonly budget: number | undefined;
}

/** Some of a registry's animals. Teams are indices into it. */
export interface Pool {
  readonly names: readonly string[];
  /** How many of each a team may hold. */
  readonly caps: readonly number[];
}

export function teamRulesOf(registry: Registry, { names, caps }: Pool): TeamRules {
  const { teamSize, minTeamSize, budget } = registry.rules;
  return {
    teamSize,
    minTeamSize,
    caps,
    costs: names.map((name) => speciesOf(registry.animal(name).Class).cost ?? 0),
    budget,
  };
}
