// The opponents of one round of a walk, each with its seat and its dice.
import type { Random } from "@war/core";
import { copy, gather, pointsFor, put } from "../teams/lineups.ts";
import { SEEDS } from "../search/duels.ts";
import type { Simulator } from "../engines/simulator.ts";
import type { Team } from "../teams/team.ts";
import { winnersOf } from "./memo.ts";

/** By points: 0 for a loss, 1 for a draw and 2 for a win. */
const LOG_WEIGHTS = [0, Math.log(1.5), Math.LN2];

export class Trial {
  battles = 0;
  readonly #simulator: Simulator;
  #lineups: Uint16Array;
  /** The seat of the team on trial. */
  #seats: (1 | 2)[] = [];
  #seeds: number[] = [];

  constructor(simulator: Simulator, opponents: Uint16Array, count: number, random: Random) {
    const { teamSize } = simulator.scope;
    this.#simulator = simulator;
    this.#lineups = new Uint16Array(2 * teamSize * count);
    for (let battle = 0; battle < count; battle++) {
      const [seat, opponent] = [random.int(2) === 0 ? 1 : 2, random.int(opponents.length / teamSize)] as const;
      copy(opponents, opponent * teamSize, this.#lineups, (2 * battle + 2 - seat) * teamSize, teamSize);
      this.#seats.push(seat);
      this.#seeds.push(random.int(SEEDS));
    }
  }

  /**
   * Plays the walk's own team, and keeps some of the opponents. Those that it did not beat go first, where they soonest rule
   * out a weaker team. Returns what {@link weigh} would now give for it.
   */
  thin(team: Team, random: Random): number {
    const [hard, easy]: [number[], number[]] = [[], []];
    let weight = 0;
    this.#play(team, 0, this.#seats.length).forEach((winner, battle) => {
      const points = pointsFor(this.#seats[battle] ?? 1, winner);
      if (!random.chance(2 + points, 4)) return;
      (points < 2 ? hard : easy).push(battle);
      weight += LOG_WEIGHTS[points] ?? 0;
    });
    const kept = hard.concat(easy);
    this.#lineups = gather(this.#lineups, 2 * this.#simulator.scope.teamSize, kept);
    this.#seats = kept.map((battle) => this.#seats[battle] ?? 1);
    this.#seeds = kept.map((battle) => this.#seeds[battle] ?? 0);
    return weight;
  }

  /** The logarithm of Π(1 + result). It stops short, with `needed` or less, once winning all the rest would give no more. */
  weigh(team: Team, needed: number): number {
    const count = this.#seats.length;
    let most = count * Math.LN2;
    for (let from = 0; from < count && most > needed;) {
      // On the kernel, a call costs more than the battles that it would save.
      const size = this.#simulator.isAllOnKernel ? count : Math.ceil((most - needed) / Math.LN2);
      for (const winner of this.#play(team, from, Math.min(count, from + size)))
        most += (LOG_WEIGHTS[pointsFor(this.#seats[from++] ?? 1, winner)] ?? 0) - Math.LN2;
    }
    return most;
  }

  #play(team: Team, from: number, to: number): Uint8Array {
    const { teamSize } = this.#simulator.scope;
    for (let battle = from; battle < to; battle++)
      put(team, this.#lineups, (2 * battle + (this.#seats[battle] ?? 1) - 1) * teamSize, teamSize);
    this.battles += to - from;
    const lineups = this.#lineups.subarray(2 * teamSize * from, 2 * teamSize * to);
    return winnersOf(this.#simulator, lineups, this.#seeds.slice(from, to));
  }
}
