import type { Random } from "@war/core";
import { Draft, membersOf } from "./draft.ts";
import type { TeamRules } from "./rules.ts";
import { isLegal, type Team } from "./team.ts";

/** Makes legal teams that are like a given one. */
export class Mutator {
  readonly #rules: TeamRules;
  readonly #random: Random;

  constructor(rules: TeamRules, random: Random) {
    this.#rules = rules;
    this.#random = random;
  }

  /** The result may be the team itself. */
  readonly mutate = (team: Team): Team => {
    const random = this.#random;
    const mutant = [...team];
    const [at, other] = [random.int(team.length), random.int(team.length)];
    const [leaver = 0, newcomer] = [team[at], this.#anyAnimal()];
    const { teamSize, minTeamSize } = this.#rules;
    if (minTeamSize < teamSize && random.chance(1, 8)) {
      const grows = team.length === minTeamSize || (team.length < teamSize && random.chance(1, 2));
      return grows ? this.mend(team.toSpliced(at, 0, newcomer), at) : team.toSpliced(at, 1);
    }
    const kind = random.int(40);
    if (kind < 12) return mutant.with(at, team[other] ?? 0).with(other, leaver);
    // Some teams work only as a whole, as five ants do, and no path of single changes leads to them.
    if (kind < 13) mutant.fill(this.#anyAnimal());
    else if (kind < 17) team.forEach((animal, position) => animal === leaver && (mutant[position] = newcomer));
    else if (kind < 25) mutant[other] = this.#anyAnimal();
    if (kind >= 13 || random.chance(1, 2)) mutant[at] = newcomer;
    return this.mend(mutant, at);
  };

  /** A legal team that keeps as much of this one as it can, starting with the animal at `first`. */
  mend(team: Team, first = 0): Team {
    if (isLegal(team, this.#rules)) return team;
    const draft = new Draft(this.#rules);
    const mended = team.map<number | undefined>(() => undefined);
    for (let step = 0; step < Math.max(team.length, this.#rules.minTeamSize); step++) {
      const position = step < team.length ? (first + step) % team.length : step;
      mended[position] = draft.pushOr(team[position], this.#random);
    }
    return mended.filter((animal) => animal !== undefined);
  }

  #anyAnimal(): number {
    return this.#random.pick(membersOf(this.#rules)) ?? 0;
  }
}
