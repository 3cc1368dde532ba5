// Where results are sampled, the team that did best was partly lucky. So the leaders race, and the winners are measured afresh.
import type { Random } from "@war/core";
import type { Job } from "../job/job.ts";
import { runOnThreads } from "../search/duels.ts";
import { mixOf } from "../search/pool.ts";
import { race } from "../search/race.ts";
import { around, varianceOfMean, type Interval } from "../math/statistics.ts";
import { keyOf, type Team } from "../teams/team.ts";
import { best, Leaderboard, type Ranked } from "./challenge.ts";

/** The most teams that go on to the race. */
export const RACERS = 4096;

interface Finals {
  /** Draws that many opponents. */
  readonly draw: (count: number) => Team[];
  readonly top: number;
  readonly battles: number;
  /** Whether the leaders have played every opponent, and not a sample. */
  readonly metAll: boolean;
  /** A team to measure whether it wins or not. */
  readonly guest?: Team;
}

/** A whole race costs at most this many times its first heat. */
const HEATS = 5;
const FOR_THE_RACE = 0.65;
const [LEAST_DUELS, MOST_DUELS, MOST_OPPONENTS] = [8, 5000, 1024];

/** @param leaders - The best first. As many race as the battles allow. */
export async function finals(
  job: Job,
  leaders: readonly Ranked[],
  { draw, top, battles, metAll, guest }: Finals,
  random: Random,
): Promise<(Ranked & Interval)[]> {
  const end = job.battles + battles;
  const heat = (FOR_THE_RACE * battles) / 2 / HEATS;
  const racers = leaders.slice(0, Math.max(top, Math.floor(heat / 2))).map(({ team }) => team);
  const course = {
    opponents: Math.max(1, Math.min(MOST_OPPONENTS, Math.floor(heat / racers.length))),
    finalists: top,
    hasDice: true,
  };
  job.progress.stage = "racing the best";
  job.progress.expect(battles);
  const search = race(racers, mixOf(draw(4 * MOST_OPPONENTS)), course, random);
  const mayPlay = (more: number): boolean => job.battles + more <= end;
  const winners = racers.length > top ? await runOnThreads(job, search, random.int(2 ** 29), mayPlay) : undefined;

  const chosen = (winners?.map(({ team }) => team) ?? racers).slice(0, top);
  const finalists = guest && !chosen.some((team) => team.join() === guest.join()) ? [...chosen, guest] : chosen;
  // A team that met every opponent and rolled no dice has its result already, whatever dice the others rolled.
  const isSure = metAll && job.audit.unrepeatable.length === 0;
  const known = new Map(leaders.filter(({ rolled }) => isSure && !rolled).map((each) => [keyOf(each.team), each]));
  const open = finalists.filter((team) => !known.has(keyOf(team)));
  const duels = Math.max(LEAST_DUELS, Math.min(MOST_DUELS, Math.floor((end - job.battles) / 2 / open.length)));
  const board = new Leaderboard(job, { teams: draw(duels) }, open.length);
  job.progress.stage = "measuring the winners";
  await board.play(open, random.int(2 ** 29));
  // The list is sorted by these scores, so each interval allows for the luck of coming first among them.
  const measured = board.leaders.map((each) => ({
    ...each,
    ...around(each.score, varianceOfMean(each.scores), open.length),
  }));
  const exact = unmeasured(
    finalists.flatMap((team) => known.get(keyOf(team)) ?? []),
    true,
  );
  return best([...measured, ...exact], finalists.length);
}

/** An exact score is its own interval. One that was stopped before its finals says nearly nothing, and must say so. */
export function unmeasured(leaders: readonly Ranked[], isExact: boolean): (Ranked & Interval)[] {
  return leaders.map((each) => ({ ...each, low: isExact ? each.score : 0, high: isExact ? each.score : 1 }));
}
