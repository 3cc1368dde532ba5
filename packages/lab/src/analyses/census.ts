import { printable, RULES_VERSION } from "@war/core";
import { fingerprint } from "../game/fingerprint.ts";
import { audited } from "../job/audited.ts";
import type { Job } from "../job/job.ts";
import { ranges } from "../job/scheduler.ts";
import { checkDuration } from "../job/pace.ts";
import { workPerBattle } from "../job/work.ts";
import type { CrossTotals } from "../engines/kernel/kernel.ts";
import { add } from "../teams/lineups.ts";
import { OptionError } from "../options/option-error.ts";
import { checkWhole } from "../options/checks.ts";
import type { Simulator } from "../engines/simulator.ts";
import type { TeamSpace } from "../teams/space.ts";
import { FORMAT, MAX_TEAMS, rowsOf, storedTeamRules, withChecksum, VERSION, type CensusShard } from "./shard-format.ts";

/** In battles on the kernel. */
const WORK_PER_TASK = 3_300_000;
// Shards are merged on the strength of their probes, so they play more of them than other jobs do.
const PROBES = 2048;

/** A census is the one job that keeps its teams, at two bytes a position, since it meets each so many times. */
const lists = new WeakMap<TeamSpace, Uint16Array>();

/** Plays some teams, moving first, against every team. */
export function crossTask(
  simulator: Simulator,
  { from, to }: { from: number; to: number },
): CrossTotals & { battles: number } {
  const { space } = simulator;
  const { teamSize } = space.rules;
  const teams = lists.get(space) ?? space.list();
  lists.set(space, teams);
  return {
    ...simulator.cross(teams.subarray(from * teamSize, to * teamSize), teams),
    battles: (to - from) * space.size,
  };
}

/** A census plays each matchup once, and one roll of the dice is no result. */
function refuseDice({ hasDice, audit: { unrepeatable } }: Job): void {
  if (!hasDice) return;
  const cause =
    unrepeatable.length > 0
      ? printable(`battles with ${unrepeatable.join(", ")} do not repeat`)
      : "this game rolls dice";
  throw new OptionError(
    "invalid-argument",
    (nameOf) =>
      `A census plays each matchup once, but ${cause}. Use ${nameOf("rate")}, which gives scores with intervals.`,
  );
}

export async function censusShard(job: Job, shard: number, shards: number): Promise<CensusShard> {
  if (job.registry.rules.shop)
    throw new OptionError(
      "invalid-argument",
      (nameOf) =>
        `This game has a shop, so a census of all legal teams would say nothing of it. Ask ${nameOf("rate")}, or make some real teams with ${nameOf("run")}.`,
    );
  checkWhole("The shard's number", shard, 1, checkWhole("The number of shards", shards, 1, 1_000_000));
  const { size } = job.space;
  const { from, to } = rowsOf(shard, shards, size);
  await checkDuration(
    job,
    (to - from) * size,
    (nameOf) => `${nameOf("ban")}, ${nameOf("maxCopies")} or ${nameOf("censusShard")}`,
    { isCross: true },
  );
  if (size > MAX_TEAMS)
    throw new OptionError(
      "too-large",
      (nameOf) =>
        `A census takes ${MAX_TEAMS} teams, not ${size}. Shrink it with ${nameOf("ban")} or ${nameOf("maxCopies")}.`,
    );
  job.progress.expect((to - from) * size);

  const points = new Uint32Array(size);
  const unbeaten: number[] = [];
  let [firstWins, secondWins] = [0, 0];
  const rowsPerTask = Math.ceil(WORK_PER_TASK / workPerBattle(job) / size);
  const play = (): Promise<void> =>
    job.run(crossTask, ranges(to, rowsPerTask, from), ({ rowWins, rowLosses, columnPoints }, range) => {
      refuseDice(job);
      columnPoints.forEach((amount, team) => add(points, team, amount));
      rowWins.forEach((wins, row) => {
        const losses = rowLosses[row] ?? 0;
        add(points, range.from + row, size + wins - losses);
        firstWins += wins;
        secondWins += losses;
        if (losses === 0) unbeaten.push(range.from + row);
      });
    });
  await audited(job, play, { probes: PROBES });
  refuseDice(job);

  const { behaviour } = job.audit;
  const { names, seed } = job.scope;
  const { exact, slowPath } = job.answer(true);
  return withChecksum({
    format: FORMAT,
    version: VERSION,
    shard,
    shards,
    rules: {
      version: RULES_VERSION,
      fingerprint: fingerprint(job.registry),
      ...(behaviour && { behaviour }),
      names,
      ...storedTeamRules(job.space.rules),
      seed,
    },
    exact,
    slowPath,
    firstWins,
    secondWins,
    unbeaten: unbeaten.sort((a, b) => a - b),
    points: Array.from(points),
  });
}
