import type { Random } from "@war/core";
import type { TeamRules } from "./rules.ts";
import type { Team } from "./team.ts";

// A search drafts very many teams under the same rules, so these are worked out once.
const orders = new WeakMap<TeamRules, readonly number[]>();
const members = new WeakMap<TeamRules, readonly number[]>();

/** A team that is picked one animal at a time. Picking only what it accepts always ends in a legal team. */
export class Draft {
  readonly members: number[] = [];
  readonly #rules: TeamRules;
  readonly #cheapestFirst: readonly number[];
  /** How many more of each animal it may take. */
  readonly #room: number[];
  readonly #hasEnoughAnimals: boolean;
  #spent = 0;

  constructor(rules: TeamRules) {
    const { caps, costs, minTeamSize } = rules;
    this.#rules = rules;
    this.#room = [...caps];
    this.#cheapestFirst =
      orders.get(rules) ??
      [...caps.keys()].filter((animal) => caps[animal]).sort((a, b) => (costs[a] ?? 0) - (costs[b] ?? 0));
    orders.set(rules, this.#cheapestFirst);
    this.#hasEnoughAnimals = caps.reduce((sum, cap) => sum + cap, 0) >= minTeamSize;
  }

  get isFull(): boolean {
    return this.members.length === this.#rules.teamSize;
  }

  get isLongEnough(): boolean {
    return this.members.length >= this.#rules.minTeamSize;
  }

  /** Whether some legal team holds the members so far and one more of this animal. */
  accepts(animal: number): boolean {
    const { budget } = this.#rules;
    if (!this.#room[animal] || !this.#hasEnoughAnimals || this.isFull) return false;
    return budget === undefined || this.leastCostWith(animal) <= budget;
  }

  /** What the team costs if it takes this animal, and then the cheapest that make it long enough. */
  leastCostWith(animal: number): number {
    const { costs, minTeamSize } = this.#rules;
    let cost = this.#spent + (costs[animal] ?? 0);
    let places = minTeamSize - this.members.length - 1;
    for (const other of this.#cheapestFirst) {
      if (places <= 0) break;
      const copies = Math.min(places, (this.#room[other] ?? 0) - (other === animal ? 1 : 0));
      cost += copies * (costs[other] ?? 0);
      places -= copies;
    }
    return cost;
  }

  /** Picks `animal` if it may, and else any other that it accepts. Returns the pick, if there was one to make. */
  pushOr(animal: number | undefined, random: Random): number | undefined {
    const others = membersOf(this.#rules);
    const fits = (each: number | undefined): boolean => each !== undefined && this.accepts(each);
    // One guess mostly does, and saves going through hundreds.
    const guess = fits(animal) ? animal : random.pick(others);
    const pick = fits(guess) ? guess : random.pick(others.filter(fits));
    if (pick !== undefined) this.push(pick);
    return pick;
  }

  push(animal: number): void {
    this.members.push(animal);
    this.#count(animal, 1);
  }

  /** Takes back the last pick, and returns it. */
  pop(): number | undefined {
    const animal = this.members.pop();
    if (animal !== undefined) this.#count(animal, -1);
    return animal;
  }

  #count(animal: number, copies: 1 | -1): void {
    this.#room[animal] = (this.#room[animal] ?? 0) - copies;
    this.#spent += copies * (this.#rules.costs[animal] ?? 0);
  }
}

/** The animals that are in some legal team. */
export function membersOf(rules: TeamRules): readonly number[] {
  if (!members.has(rules)) {
    const draft = new Draft(rules);
    members.set(
      rules,
      [...rules.caps.keys()].filter((animal) => draft.accepts(animal)),
    );
  }
  return members.get(rules) ?? [];
}

/** A team with as many of a group as may stand together, up to `places`, and others for the rest. */
export function teamFrom(group: readonly number[], rules: TeamRules, random: Random, places = Infinity): Team {
  const draft = new Draft(rules);
  const team: number[] = [];
  while (!draft.isFull) {
    const wanted = team.length < places ? random.pick(group.filter((each) => draft.accepts(each))) : undefined;
    const animal = draft.pushOr(wanted, random);
    if (animal === undefined) break;
    team.splice(random.int(team.length + 1), 0, animal);
  }
  return team;
}
