import { Random } from "@war/core";
import { bothSeats, pack } from "../teams/lineups.ts";
import { OptionError, type Wording } from "../options/option-error.ts";
import { checkBetween } from "../options/checks.ts";
import type { Simulator } from "../engines/simulator.ts";
import { copiesOf, type Team } from "../teams/team.ts";
import type { Job } from "./job.ts";

const TIMED_TEAMS = 256;

/** What a job's battles are like, for timing a few of them. */
export interface Workload {
  /** An animal, or a whole team, that is in every battle. */
  readonly member?: number | undefined;
  readonly opponent?: Team | undefined;
  /** The only teams that play, if it is not all the legal ones. */
  readonly teams?: readonly Team[] | undefined;
  /** Whether lists of teams are played against each other, which the kernel does faster than single line-ups. */
  readonly isCross?: boolean | undefined;
}

/**
 * Plays ever larger batches for about `seconds`, and gives the seconds that a battle of the fastest took, since code is
 * slow until it is warm. The battles are no part of any answer.
 */
export function paceTask(
  simulator: Simulator,
  { member, opponent, teams, isCross, seconds }: Workload & { seconds: number },
): { battles: number; secondsPerBattle: number } {
  const { space, scope } = simulator;
  const random = new Random(0);
  const draw = (count: number, held?: number): Team[] =>
    teams
      ? Array.from({ length: count }, () => teams[random.int(teams.length)] ?? [])
      : space.drawTeams(random, count, held);
  const end = performance.now() + 1000 * seconds;
  let secondsPerBattle = Infinity;
  for (let side = 4; secondsPerBattle === Infinity || performance.now() < end;) {
    const rows = pack(opponent ? copiesOf(opponent, side) : draw(side, member), scope.teamSize);
    const columns = pack(draw(isCross ? side : side / 2), scope.teamSize);
    const start = performance.now();
    if (isCross) simulator.cross(rows, columns);
    else simulator.play(bothSeats(rows, columns, scope.teamSize), { firstSeed: 0 });
    const taken = (performance.now() - start) / 1000;
    secondsPerBattle = Math.min(secondsPerBattle, Math.max(taken, 1e-4) / side ** 2);
    if (taken < seconds / 40 && side < 512) side *= 2;
  }
  return { battles: 0, secondsPerBattle };
}

/** Times a job's own battles on one thread, for about `seconds`. No answer may depend on the result. */
export async function secondsPerBattle(
  { runner, scope, slots, list, signal }: Job,
  seconds: number,
  { teams = list?.drawTeams(new Random(0), TIMED_TEAMS), opponent, ...rest }: Workload = {},
): Promise<number> {
  const { changed, ...input } = slots.forTask((local) => ({
    ...rest,
    teams: teams?.map(local),
    opponent: opponent && local(opponent),
    seconds,
  }));
  const task = { perform: paceTask, scope, changed, input };
  const { output } = await runner.run(task, signal ?? new AbortController().signal);
  return (output as ReturnType<typeof paceTask>).secondsPerBattle;
}

/** Refuses a job if that many battles would take longer than `maxHours`. `advice` says what would shrink it. */
export async function checkDuration(job: Job, battles: number, advice: Wording, workload?: Workload): Promise<void> {
  const limit = 3600 * checkBetween("maxHours", job.options.maxHours ?? 12, 0, Infinity);
  job.signal?.throwIfAborted();
  let seconds = 0;
  // Cold code is slow, so most jobs pass on their first few battles, and only the others are timed with care.
  for (const timing of [0, 0.1, 1]) {
    seconds = (battles * (await secondsPerBattle(job, timing, workload))) / job.runner.threads;
    if (seconds <= limit) return;
  }
  const count = (value: number): string => Math.round(value).toLocaleString("en");
  const teams = workload?.teams?.length ?? job.population.size;
  const size = `about ${count(battles)} battles among ${count(teams)} teams, or roughly ${duration(seconds)}`;
  throw new OptionError(
    "too-large",
    (nameOf) =>
      `This job is too large: ${size}. Shrink it with ${advice(nameOf)}, or allow it with ${nameOf("maxHours")}.`,
  );
}

/** A length of time, in the unit that a person would choose. */
function duration(seconds: number): string {
  const units = [["second", 1], ["minute", 60], ["hour", 3600], ["day", 86_400], ["year", 31_557_600]] as const; // prettier-ignore
  const [unit, size] = units.findLast(([, each]) => seconds >= 2 * each) ?? units[0];
  const amount = Math.max(1, Math.round(seconds / size));
  return `${amount.toLocaleString("en")} ${unit}${amount === 1 ? "" : "s"}`;
}
