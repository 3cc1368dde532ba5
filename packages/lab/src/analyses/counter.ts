import { LightBoard } from "@war/core/light";
import { Random, type NamedSlot } from "@war/core";
import { Allowance, type AllowanceOptions } from "../job/allowance.ts";
import { audited } from "../job/audited.ts";
import type { Job } from "../job/job.ts";
import { checkDuration } from "../job/pace.ts";
import { workPerBattle } from "../job/work.ts";
import { checkWhole } from "../options/checks.ts";
import type { Answer, LabOptions, TeamsOptions } from "../options/options.ts";
import type { TeamList } from "../teams/list.ts";
import { Mutator } from "../teams/mutate.ts";
import type { TeamSlots } from "../teams/slots.ts";
import { copiesOf, type Team } from "../teams/team.ts";
import { Leaderboard, type ByWinner } from "./challenge.ts";
import { finals, RACERS, unmeasured } from "./finals.ts";

/** What {@link Lab.counter} takes. */
export interface CounterOptions extends LabOptions, AllowanceOptions, TeamsOptions {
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
  /** Its slots. */
  readonly team: readonly NamedSlot[];
  /** Its expected score over both seats. With dice, it is measured on fresh seeds after the team was chosen. */
  readonly score: number;
  /** The lower end of its interval. All the intervals of a list hold together 95 times in 100. */
  readonly low: number;
  /** The upper end. If its own battles roll no dice, both ends equal the score. */
  readonly high: number;
  /** Its result as Player 1; with dice, the likeliest. */
  readonly movingFirst: "win" | "draw" | "loss";
  /** Its result as Player 2; with dice, the likeliest. */
  readonly movingSecond: "win" | "draw" | "loss";
  /** The HP it has left, added up over both battles; with dice, on average. */
  readonly hpLeft: number;
}

/** Many teams against one. */
export interface CounterAnswer extends Answer {
  /** The team that was challenged. */
  readonly against: readonly NamedSlot[];
  /** How many different teams played it. */
  readonly tried: number;
  /** Whether there were too many to try them all, so that a better counter may have been missed. */
  readonly searched: boolean;
  /** The challengers as Player 1. */
  readonly movingFirst: Totals;
  /** The challengers as Player 2. */
  readonly movingSecond: Totals;
  /** The best challengers, by score and then by HP left. */
  readonly best: readonly Counter[];
}

// In battles on the kernel, so that they are the same on every machine: a minute or two, and a quarter of one.
const [AFFORDABLE, DEFAULT_SEARCH] = [1e9, 2e8];
const [MOST_SEARCH, MOST_FINALS, FOR_FINALS] = [4e6, 200_000, 0.25];
const RESULTS = { first: ["draw", "win", "loss"], second: ["draw", "loss", "win"] } as const;

export async function counter(job: Job, against: TeamSlots, options: CounterOptions): Promise<CounterAnswer> {
  const { slots, space, list } = job;
  const opponent = slots.encode(against);
  const present = slots.animalsOf(opponent);
  const top = checkWhole("top", options.top ?? 10, 1, 10_000);
  const listed = list && [...list.distinct().keys()];
  const size = listed?.length ?? space.size;
  const work = workPerBattle(job);
  const allowance = await new Allowance(
    job,
    options,
    2 * size * work <= AFFORDABLE ? Infinity : Math.min(MOST_SEARCH, Math.round(DEFAULT_SEARCH / work)),
  ).start();
  // Only battles off the kernel can roll dice.
  const mayRoll =
    slots.hasOthers || LightBoard.plays(job.registry.rules) || job.answer(true, present).slowPath.length > 0;
  const battles = Math.min(
    2 * size,
    allowance.total - (mayRoll ? Math.min(MOST_FINALS, FOR_FINALS * allowance.total) : 0),
  );
  const searched = battles < 2 * size;
  await checkDuration(job, battles, (nameOf) => `${nameOf("ban")}, ${nameOf("maxCopies")} or ${nameOf("battles")}`, {
    opponent,
  });
  job.progress.expect(battles);

  const random = new Random(job.scope.seed, 1);
  const board = new Leaderboard(job, { teams: [opponent] }, mayRoll || searched ? Math.max(top, RACERS) : top);
  const play = (): Promise<void> => {
    const count = Math.floor(battles / 2);
    if (list && listed) return board.play(sampleOf(list, listed, count, random));
    if (!searched) return board.playEveryTeam();
    const { mutate } = new Mutator(space.rules, random);
    return board.breed({ found: () => space.drawTeams(random, 1)[0] ?? [], mutate }, count, random);
  };
  let measured: Awaited<ReturnType<typeof finals>> | undefined;
  const search = async (): Promise<void> => {
    await audited(job, play, { present });
    if (!job.hasDice) return;
    const draw = (count: number): Team[] => copiesOf(opponent, count);
    const plan = { draw, top, battles: Math.min(MOST_FINALS, allowance.left), metAll: true };
    measured = await finals(job, board.leaders, plan, random);
  };
  await job.untilStopped(search, () => board.tried > 0);

  const { first, second, tried } = board;
  const likeliest = (byWinner: ByWinner): 0 | 1 | 2 => byWinner.indexOf(Math.max(...byWinner)) as 0 | 1 | 2;
  return {
    ...job.answer(!searched, present),
    ...{ against: slots.decode(opponent), tried, searched },
    movingFirst: { wins: first[1], draws: first[0], losses: first[2] },
    movingSecond: { wins: second[2], draws: second[0], losses: second[1] },
    best: (measured ?? unmeasured(board.leaders.slice(0, top), !job.hasDice)).map((each) => ({
      ...{ team: slots.decode(each.team), score: each.score, low: each.low, high: each.high },
      movingFirst: RESULTS.first[likeliest(each.first)],
      movingSecond: RESULTS.second[likeliest(each.second)],
      hpLeft: Math.round(each.hpLeft),
    })),
  };
}

/** The teams at `count` of the indices, each as likely as any other. */
function* sampleOf(list: TeamList, indices: readonly number[], count: number, random: Random): Generator<Team> {
  let wanted = count;
  for (const [at, index] of indices.entries())
    if (random.int(indices.length - at) < wanted && wanted-- > 0) yield list.at(index);
}
