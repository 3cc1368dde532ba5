import { Random } from "@war/core";
import type { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { checkDuration, secondsPerBattle } from "../../job/pace.ts";
import { parentAmong } from "../../search/breed.ts";
import { runOnThreads, type Search } from "../../search/duels.ts";
import { blend, leaders, Pool, type Contender, type Solution } from "../../search/pool.ts";
import { BATTLES_PER_OPPONENT, measure, race } from "../../search/race.ts";
import { bestReplies, strangersTo, type Hunt } from "../../search/replies.ts";
import { addScore, around, noScores, varianceOfMean } from "../../math/statistics.ts";
import { membersOf } from "../../teams/draft.ts";
import { Mutator } from "../../teams/mutate.ts";
import type { Finding } from "./answer.ts";

/** The share of the allowance that is kept for testing the final strategy. */
const KEPT_FOR_TEST = 0.15;
// A round's battles. They grow with those played so far: early rounds need speed, and late ones precision.
const FIRST_EFFORT = 8000;
const MOST_EFFORT = 400_000;
/** However short the time, the first round is that of an allowance of this many battles. */
const LEAST_TOTAL = 1000;
/** With dice, no figure of a round rests on fewer duels than this. */
const LEAST_DUELS = 10;
/** With no dice, it ends once this many battles for each legal team have found no better reply. */
const PATIENCE = 20;
/** The share of a round's search for replies that looks far from the teams so far. */
const SCOUTING = 0.35;
/** The share of the pool, from the top of its ranking, whose mutants are tried. */
const BRED = 0.4;
/** How many of the strangers' best go on, and how many of the new replies and of the pool enter the last test. */
const [SCOUTS, SUSPECTS] = [4, 32];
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

/** Finds replies by breeding them from the teams so far and from strangers, and with dice samples every result that it relies on. */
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
  readonly #triesEveryTeam: boolean;

  constructor(job: Job, triesEveryTeam: boolean) {
    this.random = new Random(job.scope.seed);
    this.#job = job;
    this.#triesEveryTeam = triesEveryTeam;
  }

  *improve(last: Round | undefined, effort: number): Search<Round> {
    const [job, pool] = [this.#job, this.#pool];
    const size = Math.ceil(Math.min(400, 0.9 * Math.sqrt(effort)));
    const kept = last && leaders(last.solution.ranking, size, size > 4 * membersOf(job.space.rules).length ? 2 : 0);
    const teams = kept && [...kept, ...last.replies].map(({ team }) => team);
    yield* pool.become(teams ?? job.space.drawTeams(this.random, size / 2));
    // In two halves, since the first changes which teams matter.
    if (job.hasDice) for (const half of [effort / 16, effort / 16]) yield* pool.deepen(half);
    const solution = pool.solve(600);
    const forScouts = this.#triesEveryTeam ? 0 : SCOUTING * effort;
    // The next round breeds from these replies, and many different ones serve it better than a few that are polished.
    const nearby = yield* this.#hunt(solution, {
      battles: effort - forScouts,
      finalists: Math.ceil(size / 8),
      generations: 0,
    });
    const found = strangersTo(solution.mix, job.space.rules, this.random);
    const far = yield* this.#hunt(solution, { battles: forScouts, finalists: SCOUTS, found });
    const replies = [...nearby, ...far].sort((a, b) => b.gain - a.gain);
    return yield* this.#judge(solution, replies, effort / 100);
  }

  /** Looks harder for the one best reply, which may be a team of the pool. */
  *test(solution: Solution, effort: number): Search<Round> {
    const nearby = yield* this.#hunt(solution, { battles: effort / 2, finalists: SUSPECTS });
    const known = [...nearby, ...solution.ranking.toSorted((a, b) => b.gain - a.gain).slice(0, SUSPECTS)];
    const teams = known.map(({ team }) => team);
    const opponents = Math.ceil(effort / 8 / BATTLES_PER_OPPONENT / teams.length);
    const best = yield* race(teams, solution.mix, { opponents, finalists: 2, hasDice: this.#job.hasDice }, this.random);
    return yield* this.#judge(solution, best, effort / 4);
  }

  /** Unless it is given other founders, it starts from mutants of the pool's best teams. */
  #hunt({ mix, ranking }: Solution, hunt: Pick<Hunt, "battles" | "finalists"> & Partial<Hunt>): Search<Contender[]> {
    const [{ space, hasDice }, random] = [this.#job, this.random];
    const { mutate } = new Mutator(space.rules, random);
    const bred = ranking.slice(0, Math.ceil(BRED * ranking.length));
    const found = this.#triesEveryTeam ? undefined : () => mutate(parentAmong(bred, random));
    return bestReplies(space, { mix, hasDice, found, ...hunt }, random);
  }

  /** With dice, the best reply plays again, so that the luck that made it the best is not in its score. */
  *#judge(solution: Solution, replies: readonly Contender[], count: number): Search<Round> {
    if (!this.#job.hasDice) {
      const known = [...replies, ...solution.ranking].reduce((best, each) => (each.gain > best.gain ? each : best));
      const exploitability = Math.max(0, known.gain / 2);
      return { solution, replies: [known, ...replies], exploitability, low: exploitability, high: exploitability };
    }
    const gains = yield* measure(
      replies[0]?.team ?? [],
      solution.mix,
      Math.ceil(Math.max(LEAST_DUELS, count)),
      this.random,
    );
    const scores = noScores();
    for (const gain of gains) addScore(scores, (1 + gain) / 2);
    // No strategy can be exploited by less than 0, since it scores a half against itself.
    const score = Math.max(0.5, scores.sum / scores.count);
    const interval = around(score, varianceOfMean(scores));
    const [exploitability, low, high] = [score - 0.5, Math.max(0, interval.low - 0.5), interval.high - 0.5];
    return { solution, replies, exploitability, low, high };
  }
}
