import { Random, type NamedSlot } from "@war/core";
import { Allowance, type AllowanceOptions } from "../job/allowance.ts";
import { audited } from "../job/audited.ts";
import type { Job } from "../job/job.ts";
import { checkDuration } from "../job/pace.ts";
import { offKernelShare } from "../job/work.ts";
import { OptionError } from "../options/option-error.ts";
import { checkWhole } from "../options/checks.ts";
import type { Answer, LabOptions, TeamsOptions } from "../options/options.ts";
import type { TeamSlots } from "../teams/slots.ts";
import { copiesOf, EMPTY, trimmed, type Team } from "../teams/team.ts";
import { Leaderboard, type Opponents } from "./challenge.ts";
import { finals, RACERS, unmeasured } from "./finals.ts";
import type { Estimate } from "./sampling.ts";

/** What {@link Lab.arrange} takes. */
export interface ArrangeOptions extends LabOptions, AllowanceOptions, TeamsOptions {
  /** The one team to play. With neither this nor `teams`, the opponents are random legal teams. */
  readonly against?: TeamSlots | undefined;
  /** How many of the best orders to give. The default is 5. */
  readonly top?: number | undefined;
}

/** One order, and its score over both seats. If that is sampled, all the intervals of an answer hold together 95 times in 100. */
export interface Arrangement extends Estimate {
  /** The slots in this order. */
  readonly team: readonly NamedSlot[];
}

/** The orders of one team. */
export interface ArrangeAnswer extends Answer {
  /** The best orders, by score and then by HP left. */
  readonly best: readonly Arrangement[];
  /** The order that was given. */
  readonly given: Arrangement;
  /** The one opponent, if there was one. */
  readonly against?: readonly NamedSlot[];
  /** How many different orders there are. */
  readonly orders: number;
  /** Whether there were too many to try them all, so that a better one may have been missed. */
  readonly searched: boolean;
}

/** With no limit: on the class engine against one team, and against many; and on the kernel. */
const [DEFAULT_FOR_ONE, DEFAULT_FOR_MANY, DEFAULT_FAST] = [100_000, 400_000, 4e6];
/** Of the battles, for a first look at each order. It is against this many opponents, if they must be sampled. */
const [FOR_A_LOOK, LEAST_OPPONENTS, MOST_OPPONENTS] = [0.3, 8, 64];
/** One task holds them all. */
const MOST_EXACT_OPPONENTS = 5000;

export async function arrange(job: Job, team: TeamSlots, options: ArrangeOptions): Promise<ArrangeAnswer> {
  const { slots, population, registry, scope } = job;
  if (options.against && job.list)
    throw new OptionError("invalid-argument", (nameOf) => `Give one opponent or ${nameOf("teams")}, but not both.`);
  const [given, opponent] = [slots.encode(team), options.against && slots.encode(options.against)];
  const present = slots.animalsOf([...given, ...(opponent ?? [])]);
  const top = checkWhole("top", options.top ?? 5, 1, 10_000);
  // Where ranks do not close, it also matters which positions are empty.
  const orders = ordersOf(
    registry.rules.closeRanks ? given : Array.from({ length: scope.teamSize }, (_, at) => given[at] ?? EMPTY),
  );
  const usual = offKernelShare(job) === 0 ? DEFAULT_FAST : opponent ? DEFAULT_FOR_ONE : DEFAULT_FOR_MANY;
  const allowance = await new Allowance(job, options, usual).start();
  const { total } = allowance;
  await checkDuration(job, total, (nameOf) => `a smaller ${nameOf("battles")}`, { opponent: given });

  const random = new Random(scope.seed, 1);
  const draw = (count: number): Team[] => (opponent ? copiesOf(opponent, count) : population.drawTeams(random, count));
  const all = opponent
    ? { teams: [opponent] }
    : everyOpponent(job, Math.min(MOST_EXACT_OPPONENTS, total / 4 / orders.length));
  const sampled = Math.max(
    LEAST_OPPONENTS,
    Math.min(MOST_OPPONENTS, Math.floor((FOR_A_LOOK * total) / 2 / orders.length)),
  );
  const opponents = all ?? { teams: draw(sampled) };
  const affordable = Math.floor(((all ? 0.9 : 2 * FOR_A_LOOK) * total) / 2 / opponents.teams.length);
  const searched = orders.length > affordable;
  const board = new Leaderboard(job, opponents, Math.max(top, RACERS));
  let own: Leaderboard["leaders"] = [];
  const look = async (): Promise<void> => {
    await board.play([given]);
    own = board.leaders;
    if (!searched) return board.play(orders.filter((order) => order.join() !== given.join()));
    const mutate = (order: Team): Team => {
      const [from, to] = [random.int(order.length), random.int(order.length)];
      return trimmed(order.toSpliced(from, 1).toSpliced(to, 0, order[from] ?? EMPTY));
    };
    return board.breed({ found: () => random.pick(orders) ?? given, mutate }, Math.floor(0.7 * affordable), random);
  };
  const isKnown = (): boolean => all !== undefined && !job.hasDice;
  let measured: Awaited<ReturnType<typeof finals>> | undefined;
  job.progress.expect(2 * opponents.teams.length * Math.min(affordable, orders.length));
  const search = async (): Promise<void> => {
    await audited(job, look, { present, isAlone: opponent !== undefined });
    const plan = { draw, top, battles: allowance.left, metAll: all !== undefined, guest: given };
    if (!isKnown()) measured = await finals(job, board.leaders, plan, random);
  };
  await job.untilStopped(search, () => own.length > 0);

  const ranked = measured ?? unmeasured([...board.leaders.slice(0, top), ...own], isKnown());
  const shown = ranked.map(({ team: order, score, low, high }) => ({ team: slots.decode(order), score, low, high }));
  return {
    ...job.answer(!searched && all !== undefined, present),
    best: shown.slice(0, Math.min(top, board.tried)),
    given: shown[ranked.findIndex((each) => each.team.join() === given.join())] as Arrangement,
    ...(opponent && { against: slots.decode(opponent) }),
    ...{ orders: orders.length, searched },
  };
}

/** Slots that are alike make no new order. */
function ordersOf(slots: Team): Team[] {
  const from = (rest: Team): Team[] =>
    rest.length === 0
      ? [[]]
      : [...new Set(rest)].flatMap((code) =>
          from(rest.toSpliced(rest.indexOf(code), 1)).map((order) => [code, ...order]),
        );
  return from(slots).map(trimmed);
}

function everyOpponent({ list, space }: Job, most: number): Opponents | undefined {
  if (!list) return space.size <= most ? { teams: space.teams() } : undefined;
  const counts = list.distinct();
  return counts.size <= most
    ? { teams: Array.from(counts.keys(), (index) => list.at(index)), weights: [...counts.values()] }
    : undefined;
}
