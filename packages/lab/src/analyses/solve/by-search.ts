import { Random } from "@war/core";
import type { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { checkDuration, secondsPerBattle } from "../../job/pace.ts";
import { runOnThreads, type Search } from "../../search/duels.ts";
import { blend, leaders, Pool, type Contender, type Solution } from "../../search/pool.ts";
import { measure, mutants, race } from "../../search/replies.ts";
import { scout } from "../../search/scout.ts";
import { addScore, around, noScores, varianceOfMean } from "../../math/statistics.ts";
import { Mutator } from "../../teams/mutate.ts";
import type { Team } from "../../teams/team.ts";
import type { Finding } from "./answer.ts";

/** The share of the allowance that is kept for testing the final strategy. */
const KEPT_FOR_TEST = 0.15;
// A round's battles. They grow with those played so far: early rounds need speed, and late ones precision.
const FIRST_EFFORT = 8000;
const MOST_EFFORT = 400_000;
/** However short the time, the first round is that of an allowance of this many battles. */
const LEAST_TOTAL = 1000;
/** With no dice, it ends once this many battles for each legal team have found no better reply. */
const PATIENCE = 20;
/** The share of a round's search for replies that looks far from the teams so far. */
const SCOUTING = 0.35;
/** The share of the pool, from the top of its ranking, whose mutants are tried. */
const BRED = 0.4;
const SETTLED = 0.002;
/** The last share of the battles, whose rounds make the final strategy. */
const BLENDED = 0.4;

interface Plan {
  readonly allowance: Allowance;
  /** The allowance's limit in time, if it has one. */
  readonly seconds: number | undefined;
  readonly maxRounds: number;
  readonly triesEveryTeam: boolean;
}

/** A strategy, and the best replies that were found to it. */
interface Round extends Pick<Finding, "exploitability" | "low" | "high"> {
  readonly solution: Solution;
  readonly replies: readonly Contender[];
}

/** A round, and how many battles had been played by its end. */
interface Played {
  readonly battles: number;
  readonly round: Round;
}

/** Finds replies by racing mutants of the teams so far and by scouting, and with dice samples every result that it relies on. */
export async function solveBySearch(job: Job, plan: Plan): Promise<Finding> {
  const { allowance, seconds, maxRounds, triesEveryTeam } = plan;
  if (Number.isFinite(allowance.battles))
    await checkDuration(job, allowance.battles, (nameOf) => `a smaller ${nameOf("battles")}`);
  // An allowance in time knows its pace only after a round, and the first must fit it too.
  const firstTotal = seconds
    ? Math.max(LEAST_TOTAL, seconds / (await secondsPerBattle(job, Math.min(0.2, seconds / 10))))
    : Infinity;
  const oracle = new Oracle(job, triesEveryTeam);
  const firstSeed = oracle.random.int(2 ** 30);
  const run = (search: Search<Round>, kept: number): Promise<Round | undefined> =>
    runOnThreads(job, search, firstSeed, (battles) => !last || battles <= allowance.left - kept * allowance.total);
  let last: Round | undefined;
  const history: Played[] = [];
  let [rounds, improvedAt, converged] = [0, 0, false];
  const search = async (): Promise<void> => {
    while (rounds < maxRounds && job.battles - improvedAt <= PATIENCE * job.space.size) {
      job.progress.stage = `round ${rounds + 1}${last ? `, exploitability ${last.exploitability.toFixed(3)}` : ""}`;
      if (Number.isFinite(allowance.left)) job.progress.expect(allowance.left);
      const total = Math.min(allowance.total, last ? Infinity : firstTotal);
      if (last && total <= job.battles) break;
      const effort = Math.min(Math.max(FIRST_EFFORT, job.battles / 16), MOST_EFFORT, total / 12);
      const round = await run(oracle.improve(last, effort), KEPT_FOR_TEST);
      if (!round) break;
      [last, rounds] = [round, rounds + 1];
      history.push({ battles: job.battles, round });
      if (job.hasDice || round.exploitability > SETTLED) improvedAt = job.battles;
    }
    job.progress.stage = "testing the strategy";
    const solution = finalStrategy(history, job.hasDice);
    const effort = Math.min(0.7 * allowance.left, job.battles);
    if (effort > 0) last = (await run(oracle.test(solution, effort), 0)) ?? last;
    converged = rounds < maxRounds;
  };
  await job.untilStopped(search, () => last !== undefined);
  const { solution, replies, ...figures } = last as Round;
  const method = triesEveryTeam ? "scan" : "search";
  return { method, mix: solution.mix, reply: replies[0]?.team ?? [], ...figures, converged, rounds };
}

/** Rounds that have not settled swing about the equilibrium, so the later ones are blended, less the worst third of them. */
function finalStrategy(history: readonly Played[], hasDice: boolean): Solution {
  const { battles, round: latest } = history.at(-1) as Played;
  if (!hasDice && latest.exploitability <= SETTLED) return latest.solution;
  const recent = history
    .flatMap((each) => (each.battles >= (1 - BLENDED) * battles ? [each.round] : []))
    .sort((a, b) => a.exploitability - b.exploitability);
  const mixes = recent.slice(0, Math.ceil((2 * recent.length) / 3)).map(({ solution }) => solution.mix);
  return { ...latest.solution, mix: blend(mixes) };
}

/** Each step's size follows from its `effort`, the battles that it should cost. */
class Oracle {
  readonly random: Random;
  readonly #job: Job;
  readonly #pool = new Pool();
  readonly #mutator: Mutator;
  readonly #everyTeam: readonly Team[] | undefined;

  constructor(job: Job, triesEveryTeam: boolean) {
    this.random = new Random(job.scope.seed);
    this.#job = job;
    this.#mutator = new Mutator(job.space.rules, this.random);
    this.#everyTeam = triesEveryTeam ? job.space.teams() : undefined;
  }

  *improve(last: Round | undefined, effort: number): Search<Round> {
    const [job, pool] = [this.#job, this.#pool];
    const size = Math.ceil(Math.min(400, 0.9 * Math.sqrt(effort)));
    const kept = last && leaders(last.solution.ranking, size, size > 4 * this.#mutator.animals.length ? 2 : 0);
    const teams = kept && [...kept, ...last.replies].map(({ team }) => team);
    yield* pool.become(teams ?? job.space.drawTeams(this.random, size / 2));
    // In two halves, since the first changes which teams matter.
    if (job.hasDice) for (const half of [effort / 16, effort / 16]) yield* pool.deepen(half);
    const solution = pool.solve(600);
    const finalists = Math.ceil(size / 8);
    const forReplies = (job.hasDice ? 0.9 : 1) * effort;
    const forScouts = this.#everyTeam ? 0 : SCOUTING * forReplies;
    const nearby = yield* this.#race(solution, [], forReplies - forScouts, finalists);
    const far = yield* scout(solution.mix, forScouts, job.hasDice, this.#mutator, this.random);
    const replies = [...nearby, ...far].sort((a, b) => b.gain - a.gain);
    return yield* this.#judge(solution, replies, effort / 100);
  }

  /** Looks harder for the one best reply: first near the pool, and then near the best of those. */
  *test(solution: Solution, effort: number): Search<Round> {
    const each = effort / (this.#job.hasDice ? 4 : 3);
    const nearby = yield* this.#race(solution, [], each, 16);
    const known = [...nearby, ...solution.ranking.toSorted((a, b) => b.gain - a.gain).slice(0, 32)];
    const best = yield* this.#race(
      solution,
      known.map(({ team }) => team),
      each,
      2,
    );
    return yield* this.#judge(solution, best, each);
  }

  /** Races `favourites` and their mutants; or with none, mutants of the pool's best teams. */
  *#race(
    { mix, ranking }: Solution,
    favourites: readonly Team[],
    effort: number,
    finalists: number,
  ): Search<Contender[]> {
    const { hasDice } = this.#job;
    // A team that is given n opponents in the first heat costs about 8n battles over the whole race.
    const count = Math.ceil(effort / (hasDice ? 64 : Math.min(48, 2 * mix.length + 6)));
    const bred = ranking.slice(0, Math.ceil(BRED * ranking.length)).map(({ team }) => team);
    const parents = favourites.length > 0 ? favourites : bred;
    const others = this.#everyTeam ?? mutants(parents, count, this.#mutator, this.random);
    const teams = this.#everyTeam ?? (others.length > 0 ? [...favourites, ...others] : parents);
    const opponents = Math.ceil(effort / (8 * teams.length));
    return yield* race(teams, mix, { opponents, finalists, hasDice }, this.random);
  }

  /** With dice, the best reply plays again, so that the luck that made it the best is not in its score. */
  *#judge(solution: Solution, replies: readonly Contender[], count: number): Search<Round> {
    if (!this.#job.hasDice) {
      const known = [...replies, ...solution.ranking].reduce((best, each) => (each.gain > best.gain ? each : best));
      const exploitability = Math.max(0, known.gain / 2);
      return { solution, replies: [known, ...replies], exploitability, low: exploitability, high: exploitability };
    }
    const gains = yield* measure(replies[0]?.team ?? [], solution.mix, Math.ceil(count), this.random);
    const scores = noScores();
    for (const gain of gains) addScore(scores, (1 + gain) / 2);
    // No strategy can be exploited by less than 0, since it scores a half against itself.
    const score = Math.max(0.5, scores.sum / scores.count);
    const interval = around(score, varianceOfMean(scores));
    const [exploitability, low, high] = [score - 0.5, Math.max(0, interval.low - 0.5), interval.high - 0.5];
    return { solution, replies, exploitability, low, high };
  }
}
