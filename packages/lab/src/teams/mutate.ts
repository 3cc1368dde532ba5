import type { Random } from "@war/core";
import { Draft } from "./draft.ts";
import type { TeamRules } from "./rules.ts";

/** Indices into a pool's animals, by position. */
export type Team = readonly number[];

/** Tells teams apart in a set. */
export function keyOf(team: Team): string {
  return String.fromCharCode(...team);
}

export function isLegal(team: Team, { caps, costs, budget }: TeamRules): boolean {
  if (budget !== undefined && team.reduce((sum, animal) => sum + (costs[animal] ?? 0), 0) > budget) return false;
  return team.every((animal) => {
    const cap = caps[animal] ?? 0;
    return cap >= team.length || team.filter((other) => other === animal).length <= cap;
  });
}

/** Makes legal teams that are like a given one. */
export class Mutator {
  readonly #rules: TeamRules;
  readonly #random: Random;
  /** The animals that are in some legal team. */
  readonly animals: readonly number[];

  constructor(rules: TeamRules, random: Random) {
    const draft = new Draft(rules);
    this.#rules = rules;
    this.#random = random;
    this.animals = [...rules.caps.keys()].filter((animal) => draft.accepts(animal));
  }

  /** The result may be the team itself. */
  mutate(team: Team): Team {
    const random = this.#random;
    const mutant = [...team];
    const [at, other] = [random.int(team.length), random.int(team.length)];
    const [leaver = 0, newcomer] = [team[at], this.#anyAnimal()];
    const kind = random.int(40);
    if (kind < 12) return mutant.with(at, team[other] ?? 0).with(other, leaver);
    // Some teams work only as a whole, as five ants do, and no path of single changes leads to them.
    if (kind < 13) mutant.fill(this.#anyAnimal());
    else if (kind < 17) team.forEach((animal, position) => animal === leaver && (mutant[position] = newcomer));
    else if (kind < 25) mutant[other] = this.#anyAnimal();
    if (kind >= 13 || random.chance(1, 2)) mutant[at] = newcomer;
    return this.mend(mutant, at);
  }

  /** A legal team that keeps as much of this one as it can, starting with the animal at `first`. */
  mend(team: Team, first = 0): Team {
    if (isLegal(team, this.#rules)) return team;
    const draft = new Draft(this.#rules);
    const mended = [...team];
    for (let step = 0; step < team.length; step++) {
      const position = (first + step) % team.length;
      let animal = team[position] ?? 0;
      while (!draft.accepts(animal)) animal = this.#anyAnimal();
      draft.push((mended[position] = animal));
    }
    return mended;
  }

  #anyAnimal(): number {
    return this.#random.pick(this.animals) ?? 0;
  }
}
