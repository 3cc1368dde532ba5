import { Game } from "@war/core";
import { audited } from "../job/audited.ts";
import type { Job } from "../job/job.ts";
import { checkDuration } from "../job/pace.ts";
import { teamsPerTask } from "../job/work.ts";
import { checkWhole, type Answer, type LabOptions } from "../options.ts";
import { best, type ByWinner, challengeTask, type Ranked } from "./challenge.ts";
import { RACERS, rematch } from "./rematch.ts";

/** What {@link Lab.counter} takes. */
export interface CounterOptions extends LabOptions {
  /** How many of the best counters to give. The default is 10. */
  readonly top?: number | undefined;
}

/** Results from the challengers' side, of one battle each. */
export interface Totals {
  /** Battles the challenger won. */
  readonly wins: number;
  /** Battles nobody won. */
  readonly draws: number;
  /** Battles the challenger lost. */
  readonly losses: number;
}

/** One challenger. */
export interface Counter {
  /** Its animals, by position. */
  readonly team: readonly string[];
  /** Its expected score over both seats. With dice, it is measured on fresh seeds after the team was chosen. */
  readonly score: number;
  /** The lower end of its interval. All the intervals of a list hold together 95 times in 100. */
  readonly low: number;
  /** The upper end. With no dice, both ends equal the score. */
  readonly high: number;
  /** Its result as Player 1; with dice, the likeliest. */
  readonly movingFirst: "win" | "draw" | "loss";
  /** Its result as Player 2; with dice, the likeliest. */
  readonly movingSecond: "win" | "draw" | "loss";
  /** The HP it has left, added up over both battles; with dice, on average. */
  readonly hpLeft: number;
}

/** Every legal team against one. */
export interface CounterAnswer extends Answer {
  /** The team that was challenged. */
  readonly against: readonly string[];
  /** The challengers as Player 1. */
  readonly movingFirst: Totals;
  /** The challengers as Player 2. */
  readonly movingSecond: Totals;
  /** The best challengers, by score and then by HP left. */
  readonly best: readonly Counter[];
}

export async function counter(
  job: Job,
  team: readonly (number | string)[],
  options: CounterOptions,
): Promise<CounterAnswer> {
  // The engine has the words for a team that is not legal.
  new Game({ registry: job.registry, teams: [team, team] });
  const against = team.map((reference) => job.registry.animal(reference).name);
  const opponent = against.map((name) => job.scope.names.indexOf(name));
  const top = checkWhole("top", options.top ?? 10, 1, 10_000);
  await checkDuration(job, 2 * job.space.size, (nameOf) => `${nameOf("ban")} or ${nameOf("maxCopies")}`, {
    present: opponent,
  });
  job.progress.expect(2 * job.space.size);

  const [first, second]: [ByWinner, ByWinner] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  let leaders: Ranked[] = [];
  let isMeasured = false as boolean;
  // Only battles off the kernel can roll dice.
  const kept = job.answer(true, opponent).slowPath.length > 0 ? Math.max(top, RACERS) : top;
  function* tasks(): Generator<Parameters<typeof challengeTask>[1]> {
    for (const teams of job.space.chunks(teamsPerTask(job))) yield { teams, opponent, top: kept };
  }
  const play = (): Promise<void> =>
    job.run(challengeTask, tasks(), (output) => {
      for (const winner of [0, 1, 2] as const) {
        first[winner] += output.first[winner];
        second[winner] += output.second[winner];
      }
      leaders = best([...leaders, ...output.best], kept);
    });
  const search = async (): Promise<void> => {
    await audited(job, play, opponent);
    if (job.hasDice)
      leaders = await rematch(
        job,
        leaders.map((leader) => leader.team),
        opponent,
        top,
      );
    isMeasured = true;
  };
  await job.untilStopped(search, () => leaders.length > 0);
  // One duel with dice says nearly nothing, and the interval of a job that was stopped then must say so.
  if (job.hasDice && !isMeasured) leaders = leaders.map((leader) => ({ ...leader, low: 0, high: 1 }));
  return {
    ...job.answer(true, opponent),
    against,
    movingFirst: { wins: first[1], draws: first[0], losses: first[2] },
    movingSecond: { wins: second[2], draws: second[0], losses: second[1] },
    best: best(leaders, top).map((leader) => ({ ...leader, team: job.namesOf(leader.team) })),
  };
}
