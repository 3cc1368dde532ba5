import { WarError, type Random } from "@war/core";
import { fraction } from "../math/statistics.ts";
import type { TeamRules } from "./rules.ts";

// The table then takes 64 MB.
const MAX_CELLS = 2 ** 23;

/**
 * Counts the full legal teams without listing them, and draws them without rejecting any. Its table says in how many ways the
 * animals from one on can fill some places with some money. Counts are exact up to 2⁵³, and rounded beyond.
 */
export class TeamCounts {
  /** How many teams there are. */
  readonly total: number;
  /** The animal that each of them holds, if there is one. */
  readonly member: number | undefined;
  readonly #rules: TeamRules & { readonly budget: number };
  readonly #table: Float64Array;

  constructor(rules: TeamRules, member?: number) {
    this.member = member;
    this.#rules = withSmallNumbers(rules);
    const { caps, teamSize, budget } = this.#rules;
    const cells = this.#cell(caps.length + 1, 0, 0);
    if (cells > MAX_CELLS)
      throw new WarError(
        "too-large",
        `A budget of ${rules.budget} has too many steps for the lab to count its teams. Round the costs to coarser steps.`,
      );
    this.#table = new Float64Array(cells).fill(1, this.#cell(caps.length, 0, 0), this.#cell(caps.length, 1, 0));
    for (let animal = caps.length - 1; animal >= 0; animal--) {
      for (let places = 0; places <= teamSize; places++)
        for (let money = 0; money <= budget; money++) this.#fill(animal, places, money);
    }
    this.total = this.#table[this.#cell(0, teamSize, budget)] ?? 0;
  }

  /** Writes a uniformly drawn team. Each lot decides the next animal that it has and how many, which take random places. */
  draw(random: Random, teams: Uint16Array, at: number): void {
    const { costs, teamSize, budget } = this.#rules;
    for (let animal = 0, filled = 0, money = budget; filled < teamSize; animal++) {
      const places = teamSize - filled;
      const lot = fraction(random) * (this.#table[this.#cell(animal, places, money)] ?? 0);
      animal = this.#firstTaken(animal, places, money, lot);
      let taken = 0;
      for (let ways = this.#waysWith(animal, 0, places, money); ways <= lot && taken < places;)
        ways += this.#waysWith(animal, ++taken, places, money);
      money -= taken * (costs[animal] ?? 0);
      for (; taken > 0; taken--, filled++) {
        const position = filled === 0 ? 0 : random.int(filled + 1);
        teams[at + filled] = teams[at + position] ?? 0;
        teams[at + position] = animal;
      }
    }
  }

  /** The teams that leave an animal out rank first, so a binary search passes over all that this one leaves out. */
  #firstTaken(from: number, places: number, money: number, lot: number): number {
    let low = from;
    let high = this.member !== undefined && this.member >= from ? this.member : this.#rules.caps.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#table[this.#cell(middle, places, money)] ?? 0) > lot) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #fill(animal: number, places: number, money: number): void {
    let ways = 0;
    for (let copies = 0; copies <= places; copies++) ways += this.#waysWith(animal, copies, places, money);
    this.#table[this.#cell(animal, places, money)] = ways;
  }

  /** In how many ways that many copies of an animal, and the later animals, can fill some places. */
  #waysWith(animal: number, copies: number, places: number, money: number): number {
    const { caps, costs } = this.#rules;
    const left = money - copies * (costs[animal] ?? 0);
    if (left < 0 || copies > (caps[animal] ?? 0) || (copies === 0 && animal === this.member)) return 0;
    return choose(places, copies) * (this.#table[this.#cell(animal + 1, places - copies, left)] ?? 0);
  }

  #cell(animal: number, places: number, money: number): number {
    const { teamSize, budget } = this.#rules;
    return (animal * (teamSize + 1) + places) * (budget + 1) + money;
  }
}

/** Rules with the same legal teams, in which the cheapest animal is free and costs have no common factor. */
function withSmallNumbers({ teamSize, caps, costs, budget = Infinity }: TeamRules): TeamRules & { budget: number } {
  const least = Math.min(...costs.filter((_, animal) => caps[animal]));
  const spare = budget - teamSize * least;
  const isAffordable = costs.map((cost, animal) => Boolean(caps[animal]) && cost - least <= spare);
  const extras = costs.map((cost, animal) => (isAffordable[animal] ? cost - least : 0));
  const step = extras.reduce(commonFactor, 0);
  const binds = step > 0 && spare < teamSize * Math.max(...extras);
  return {
    teamSize,
    minTeamSize: teamSize,
    caps: caps.map((cap, animal) => (isAffordable[animal] ? cap : 0)),
    costs: extras.map((extra) => (binds ? extra / step : 0)),
    budget: binds ? Math.floor(spare / step) : 0,
  };
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

function choose(places: number, copies: number): number {
  let ways = 1;
  for (let copy = 0; copy < copies; copy++) ways = (ways * (places - copy)) / (copy + 1);
  return ways;
}
