// The field is found by walks whose opponents are the teams that all of them have been on. Later teams count for more, so
// that early mistakes fade. This is smooth fictitious play, which converges in a game of zero sum.
import { Random } from "@war/core";
import type { Job } from "../job/job.ts";
import { ranges } from "../job/scheduler.ts";
import { pack } from "../teams/lineups.ts";
import { fraction } from "../math/statistics.ts";
import { Mutator } from "../teams/mutate.ts";
import { distinct, trimmed, type Team } from "../teams/team.ts";
import { evenProposals, learn, type Proposals, type Tally } from "./proposals.ts";
import { suggestedTeams } from "./strong-teams.ts";
import { STEPS_PER_ROUND, walkTask } from "./walk.ts";

export const WALKS = 32;
/** Where A beats B beats C beats A, opponents that change by more than this share at a time chase each other in circles. */
const LEG = 0.005;
/** The share of opponents that are where the walks are now. It damps those circles, as looking ahead does. */
const PRESENT = 0.3;
const [MOST_OPPONENTS, MOST_ROUNDS_IN_A_LEG, MOST_NOTED, VISITED] = [4096, 40, 4096, 2048];
const [MOST_STRONG, NEIGHBOURS, MOST_SUGGESTED] = [72, 20, 1500];
/** Leaves each field's streams of random numbers apart from all others'. */
const STREAMS = 2 ** 32;

/** More than a round of all the walks ever costs, in practice. It takes about half of this. */
export function battlesPerRound(skill: number): number {
  return Math.ceil(WALKS * (2 * skill + 2) * (1 + STEPS_PER_ROUND));
}

/** What good players pick: every legal team, in proportion to exp(skill × its mean score against the field). */
export class Field {
  readonly skill: number;
  readonly random: Random;
  readonly job: Job;
  /** Where each walk has been. The nth team counts n times. */
  histories: Team[][] = [];
  /** How many rounds they have had since they last forgot, and the battles of those. */
  rounds = 0;
  battles = 0;
  /** The strongest teams that searches have found, the latest first. */
  #strong: readonly Team[] = [];
  #present: Team[] = [];
  /** One round in this many is noted. */
  #stride = 1;
  #proposals: Proposals;
  #tallies: Tally[] = [];
  #legs = 0;
  #stream: number;

  /** @param number - Fields of one job with different numbers share no random numbers. */
  constructor(job: Job, skill: number, number = 0) {
    this.job = job;
    this.skill = skill;
    this.#stream = (number + 1) * STREAMS;
    this.random = new Random(job.scope.seed, this.#stream++);
    this.#proposals = evenProposals(job.space.rules);
    this.#restart(job.space.drawTeams(this.random, WALKS).map((team) => [team]));
  }

  /**
   * Lets the walks jump to teams that a search has found. One search can miss a kind of team by bad luck, so they also jump
   * to what earlier ones found, and to teams that method suggests, untried. A kind may have thousands of teams, each rarely
   * played, and the walks enter it as fast as they know teams of it. So each find brings its neighbours.
   */
  discover(teams: readonly Team[]): void {
    const { job, random } = this;
    const strong = (this.#strong = distinct([...teams, ...this.#strong]).slice(0, MOST_STRONG));
    const { mutate } = new Mutator(job.space.rules, random);
    const neighbours = strong.flatMap((team) => Array.from({ length: NEIGHBOURS }, () => mutate(team)));
    const landmarks = [...suggestedTeams(this, MOST_SUGGESTED), ...strong, ...neighbours];
    const sorted = landmarks.map((team) => this.#filled(team).toSorted((a, b) => a - b));
    const { teamSize } = job.scope;
    this.#proposals = {
      ...this.#proposals,
      landmarks: pack(landmarks, teamSize),
      sortedLandmarks: pack(sorted, teamSize),
    };
  }

  /** Puts the walks on teams drawn from a field that is known, where each team has its share. */
  settle(teams: readonly Team[], shares: Float64Array): void {
    const draw = (): Team => {
      let lot = fraction(this.random);
      return teams.find((_, at) => (lot -= shares[at] ?? 0) < 0) ?? teams[0] ?? [];
    };
    this.#restart(this.histories.map(() => Array.from({ length: VISITED / WALKS }, draw)));
  }

  /** Takes the walks further by `rounds`. Returns false if the battles that are `left` ran out first. */
  async walk(rounds: number, left: () => number): Promise<boolean> {
    for (const end = this.rounds + rounds; this.rounds < end;) {
      const age = (this.histories[0]?.length ?? 0) * this.#stride;
      const length = Math.min(
        Math.ceil(LEG * age),
        MOST_ROUNDS_IN_A_LEG,
        end - this.rounds,
        Math.floor(left() / battlesPerRound(this.skill)),
      );
      if (length < 1) return false;
      await this.#leg(length);
    }
    return true;
  }

  /** Keeps only a little of where the walks have been. */
  forget(): void {
    this.#restart(
      this.histories.map((history, walk) => [
        ...this.sample(history.length >> 2, [history]),
        this.#present[walk] ?? [],
      ]),
    );
  }

  /** Teams drawn from the field, from each walk in turn. */
  sample(count: number, histories = this.histories): Team[] {
    return Array.from({ length: count }, (_, index) => {
      const history = histories[index % histories.length] ?? [];
      return history[Math.floor(history.length * Math.sqrt(fraction(this.random)))] ?? [];
    });
  }

  async #leg(rounds: number): Promise<void> {
    const { job, skill } = this;
    const copies = Math.ceil((PRESENT * Math.min(MOST_OPPONENTS, 10 * WALKS * rounds)) / WALKS);
    const present = Array.from({ length: copies }, () => this.#present).flat();
    const opponents = pack(
      [...present, ...this.sample(Math.round(present.length / PRESENT) - present.length)],
      job.scope.teamSize,
    );
    const leg = { rounds, skill, opponents, proposals: this.#proposals };
    // Each walk has a stream of its own, so how they are shared out among the threads changes nothing.
    const starts = this.#present.map((team, walk) => ({ walk, team, stream: this.#stream++ }));
    const shares = Array.from(ranges(WALKS, Math.ceil(WALKS / job.runner.threads / 2)), ({ from, to }) => ({
      leg,
      from,
      starts: starts.slice(from, to),
    }));
    const paths: Team[][] = [];
    await job.run(walkTask, shares, (output, { from }) => {
      output.paths.forEach((path, index) => (paths[from + index] = path));
      this.#tallies.push(output.tally);
      this.battles += output.battles;
    });

    this.#present = paths.map((path) => path.at(-1) ?? []);
    for (let round = 0; round < rounds; round++) {
      if (++this.rounds % this.#stride === 0)
        paths.forEach((path, walk) => this.histories[walk]?.push(trimmed(path[round] ?? [])));
    }
    if ((this.histories[0]?.length ?? 0) >= MOST_NOTED) {
      this.histories = this.histories.map((history) => history.filter((_, index) => index % 2 === 1));
      this.#stride *= 2;
    }
    if (++this.#legs % 8 === 0) {
      const halves = [0, 1].map((half) => this.histories.filter((_, walk) => walk % 2 === half));
      const visited = halves.map((half) => pack(this.sample(VISITED, half), job.scope.teamSize));
      this.#proposals = { ...learn(this.#proposals, this.#tallies.splice(0)), visited };
    }
  }

  #restart(histories: readonly Team[][]): void {
    this.histories = histories.map((history) => history.map(trimmed));
    this.#present = histories.map((history) => this.#filled(history.at(-1) ?? []));
    [this.rounds, this.battles, this.#stride] = [0, 0, 1];
  }

  #filled(team: Team): Team {
    return Array.from(pack([team], this.job.scope.teamSize));
  }
}
