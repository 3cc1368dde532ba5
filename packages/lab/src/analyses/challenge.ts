// Teams against the same opponents, each in both seats.
import type { Random } from "@war/core";
import type { Job } from "../job/job.ts";
import { teamsPerTask } from "../job/work.ts";
import { bothSeats, pack, pairPoints } from "../teams/lineups.ts";
import type { Simulator } from "../engines/simulator.ts";
import { addScore, noScores, type Scores } from "../math/statistics.ts";
import { breed, type Breeding } from "../search/breed.ts";
import { compareTeams, teamAt, type Team } from "../teams/team.ts";

/** No team plays twice, so a generation costs only its own battles, and there can be many. */
const GENERATIONS = 12;

/** By winner: 0 is a draw. */
export type ByWinner = [number, number, number];

/** How one team did. Each opponent counts by its weight. */
export interface Ranked {
  readonly team: Team;
  readonly score: number;
  readonly scores: Scores;
  /** Its battles as Player 1, and as Player 2. */
  readonly first: ByWinner;
  readonly second: ByWinner;
  /** The mean HP that it has left over a duel's two battles, and that its opponent has. */
  readonly hpLeft: number;
  readonly hpAgainst: number;
  /** Whether any of its battles rolled dice. */
  readonly rolled: boolean;
}

type Rank = Pick<Ranked, "score" | "hpLeft" | "hpAgainst">;

export interface Opponents {
  readonly teams: readonly Team[];
  readonly weights?: readonly number[] | undefined;
}

interface Challenge {
  readonly teams: Uint16Array;
  readonly opponents: Uint16Array;
  readonly weights: readonly number[] | undefined;
  readonly top: number;
  readonly firstSeed: number | undefined;
}

/** Of teams that all lose, the one that comes closest is the best lead for a search. */
function compareRanks(a: Rank, b: Rank): number {
  return b.score - a.score || b.hpLeft - a.hpLeft || a.hpAgainst - b.hpAgainst;
}

export function best<Each extends Rank & { team: Team }>(ranked: Each[], top: number): Each[] {
  return ranked.sort((a, b) => compareRanks(a, b) || compareTeams(a.team, b.team)).slice(0, top);
}

/** Gives the best `top`, each with its index in place of its team, and the totals of all. */
export function challengeTask(
  simulator: Simulator,
  { teams, opponents, weights, top, firstSeed }: Challenge,
): Pick<Ranked, "first" | "second"> & { battles: number; best: Ranked[] } {
  const size = simulator.scope.teamSize;
  const each = opponents.length / size;
  const {
    winners,
    hpLeft: hp,
    rolled,
  } = simulator.play(bothSeats(teams, opponents, size), { hpLeft: true, firstSeed });

  const totals = { first: noResults(), second: noResults() };
  let leaders: Ranked[] = [];
  let bar: Ranked | undefined;
  for (let index = 0; index < teams.length / size; index++) {
    const [scores, first, second] = [noScores(), noResults(), noResults()];
    let [own, against] = [0, 0];
    for (let duel = index * each; duel < (index + 1) * each; duel++) {
      const weight = weights?.[duel % each] ?? 1;
      const [asFirst, asSecond] = [winners[2 * duel] as 0 | 1 | 2, winners[2 * duel + 1] as 0 | 1 | 2];
      addScore(scores, pairPoints(winners, duel) / 4, weight);
      first[asFirst] += weight;
      second[asSecond] += weight;
      totals.first[asFirst]++;
      totals.second[asSecond]++;
      own += weight * ((hp[4 * duel] ?? 0) + (hp[4 * duel + 3] ?? 0));
      against += weight * ((hp[4 * duel + 1] ?? 0) + (hp[4 * duel + 2] ?? 0));
    }
    const rank = { score: scores.sum / scores.count, hpLeft: own / scores.count, hpAgainst: against / scores.count };
    if (bar && compareRanks(rank, bar) >= 0) continue;
    const hasRolled = rolled?.subarray(2 * index * each, 2 * (index + 1) * each).includes(1) ?? false;
    leaders.push({ ...rank, team: [index], scores, first, second, rolled: hasRolled });
    if (leaders.length > 2 * top) bar = (leaders = best(leaders, top)).at(-1);
  }
  return { battles: winners.length, ...totals, best: best(leaders, top) };
}

function noResults(): ByWinner {
  return [0, 0, 0];
}

/** The best of the teams that have played so far. */
export class Leaderboard {
  leaders: Ranked[] = [];
  tried = 0;
  readonly first = noResults();
  readonly second = noResults();
  readonly #job: Job;
  readonly #opponents: Opponents;
  readonly #top: number;

  constructor(job: Job, opponents: Opponents, top: number) {
    [this.#job, this.#opponents, this.#top] = [job, opponents, top];
  }

  /** How many teams make a task. */
  get #chunk(): number {
    return Math.ceil(teamsPerTask(this.#job) / this.#opponents.teams.length);
  }

  /** @param firstSeed - Without it, a battle's dice follow from its line-up, and it is checked to repeat. */
  play(teams: Iterable<Team>, firstSeed?: number): Promise<void> {
    return this.#play(chunksOf(teams, this.#chunk), firstSeed);
  }

  playEveryTeam(): Promise<void> {
    return this.#play(this.#job.space.chunks(this.#chunk));
  }

  /** Plays up to `count` teams in all, which it breeds from its leaders. */
  async breed(breeding: Pick<Breeding, "found" | "mutate">, count: number, random: Random): Promise<void> {
    const leaders = (): Ranked[] => this.leaders;
    for (const teams of breed({ ...breeding, leaders, generations: GENERATIONS }, count, random))
      await this.play(teams);
  }

  /** @param chunks - Lists of teams, or plain teams end to end. */
  async #play(chunks: Iterable<readonly Team[] | Uint16Array>, firstSeed?: number): Promise<void> {
    const [job, { teams: rivals, weights }, top] = [this.#job, this.#opponents, this.#top];
    const { teamSize } = job.scope;
    const sources = new WeakMap<Uint16Array, readonly Team[]>();
    function* tasks(seed = firstSeed): Generator<Challenge> {
      for (const chunk of chunks) {
        const task = job.slots.forTask((local) => {
          const teams = chunk instanceof Uint16Array ? chunk : pack(chunk.map(local), teamSize);
          return { teams, opponents: pack(rivals.map(local), teamSize), weights, top, firstSeed: seed };
        });
        if (!(chunk instanceof Uint16Array)) sources.set(task.teams, chunk);
        if (seed !== undefined) seed += (2 * rivals.length * task.teams.length) / teamSize;
        yield task;
      }
    }
    await job.run(challengeTask, tasks(), (output, { teams }) => {
      for (const winner of [0, 1, 2] as const) {
        this.first[winner] += output.first[winner];
        this.second[winner] += output.second[winner];
      }
      const teamOf = ([index = 0]: Team): Team => sources.get(teams)?.[index] ?? teamAt(teams, index, teamSize);
      this.leaders = best([...this.leaders, ...output.best.map((each) => ({ ...each, team: teamOf(each.team) }))], top);
      this.tried += teams.length / teamSize;
    });
  }
}

function* chunksOf(teams: Iterable<Team>, size: number): Generator<Team[]> {
  const chunk: Team[] = [];
  for (const team of teams) if (chunk.push(team) === size) yield chunk.splice(0);
  if (chunk.length > 0) yield chunk;
}
