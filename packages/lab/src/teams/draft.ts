import type { TeamRules } from "./rules.ts";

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
    const { caps, costs, teamSize } = rules;
    this.#rules = rules;
    this.#room = [...caps];
    this.#cheapestFirst = [...caps.keys()].sort((a, b) => (costs[a] ?? 0) - (costs[b] ?? 0));
    this.#hasEnoughAnimals = caps.reduce((sum, cap) => sum + cap, 0) >= teamSize;
  }

  get isFull(): boolean {
    return this.members.length === this.#rules.teamSize;
  }

  /** Whether some legal team holds the members so far and one more of this animal. */
  accepts(animal: number): boolean {
    const { budget } = this.#rules;
    if (!this.#room[animal] || !this.#hasEnoughAnimals) return false;
    return budget === undefined || this.leastCostWith(animal) <= budget;
  }

  /** What the team costs if it takes this animal, and then the cheapest that are left. */
  leastCostWith(animal: number): number {
    const { costs, teamSize } = this.#rules;
    let cost = this.#spent + (costs[animal] ?? 0);
    let places = teamSize - this.members.length - 1;
    for (const other of this.#cheapestFirst) {
      if (places === 0) break;
      const copies = Math.min(places, (this.#room[other] ?? 0) - (other === animal ? 1 : 0));
      cost += copies * (costs[other] ?? 0);
      places -= copies;
    }
    return cost;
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
