// Random teams that keep to the rules: the team size, the budget and each animal's limit of copies.
import { breedOf } from "../battle/engine/classes/breed.ts";
import type { AnimalClass } from "../battle/plugin-api/animal.ts";
import type { Rules } from "../battle/plugin-api/rules.ts";
import type { Entry } from "../catalog.ts";
import type { Random } from "../random.ts";

type Member = Entry<AnimalClass>;
type Draft = readonly (Member | undefined)[];

/** Draws the teams in which one animal, the subject, is tried. */
export class TeamDrawer {
  readonly #pool: readonly Member[];
  readonly #cheapestFirst: readonly Member[];
  readonly #subject: Member;
  readonly #size: number;
  readonly #budget: number;

  constructor(pool: readonly Member[], subject: Member, { teamSize, budget = Infinity }: Rules) {
    this.#pool = pool;
    this.#cheapestFirst = [...pool].sort((a, b) => costOf([a]) - costOf([b]));
    this.#subject = subject;
    this.#size = teamSize;
    this.#budget = budget;
  }

  /** What the cheapest full team with the subject costs. */
  get leastCost(): number {
    return costOf(this.#filledCheaply([this.#subject]));
  }

  /**
   * A team by name, with `null` where nobody fits.
   *
   * @param position - Where the subject stands, if it is one of the team's positions.
   * @param crowding - The chance in four that any other position has the subject too.
   */
  draw(position: number, crowding: number, random: Random): (string | null)[] {
    const team = Array.from({ length: this.#size }, (_, at) => (at === position ? this.#subject : undefined));
    // A team that can be filled within the budget is filled, so each pick leaves enough for the rest.
    const mustFill = this.#budget < Infinity && costOf(this.#filledCheaply(team)) <= this.#budget;
    const fits = (member: Member): boolean =>
      hasRoom(team, member) &&
      costOf(mustFill ? this.#filledCheaply([...team, member]) : [...team, member]) <= this.#budget;
    for (let at = 0; at < this.#size; at++)
      team[at] ??=
        fits(this.#subject) && random.chance(crowding, 4) ? this.#subject : random.pick(this.#pool.filter(fits));
    return team.map((member) => member?.name ?? null);
  }

  #filledCheaply(team: Draft): Draft {
    const full = team.filter(Boolean);
    for (const member of this.#cheapestFirst)
      while (full.length < this.#size && hasRoom(full, member)) full.push(member);
    return full;
  }
}

export function costOf(team: Draft): number {
  return team.reduce((sum, member) => sum + (member ? breedOf(member.Class).cost : 0), 0);
}

function hasRoom(team: Draft, member: Member): boolean {
  return team.filter((other) => other === member).length < (member.Class.species.maxPerTeam ?? Infinity);
}
