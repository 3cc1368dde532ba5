// Both versions play the same duels between random teams, with the same dice. A duel tells of every animal in it, and one that
// the edit does not touch ends alike in both, so a change is known far better than either score.
import { Random } from "@war/core";
import { Allowance, type AllowanceOptions } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { listTeams } from "../../job/listed.ts";
import { checkDuration } from "../../job/pace.ts";
import { offKernelShare } from "../../job/work.ts";
import { checkBetween } from "../../options/checks.ts";
import { OptionError } from "../../options/option-error.ts";
import type { Answer, LabOptions, TeamsOptions } from "../../options/options.ts";
import { isOverRuns } from "../../runs/trial.ts";
import { playDuels } from "../../search/duels.ts";
import { criticalZ } from "../../math/statistics.ts";
import type { Team } from "../../teams/team.ts";
import { equip, itemsOf, pickMember } from "../equip.ts";
import { changesBetween, type GameChange } from "./changes.ts";
import { coupling } from "./coupling.ts";
import { gainChanges } from "./over-runs.ts";
import { Shift, type ScoreChange } from "./shift.ts";

/** What {@link Lab.diff} takes. */
export interface DiffOptions extends LabOptions, AllowanceOptions, TeamsOptions {
  /** The half-width that the interval of each change should reach, if the battles last. The default is 0.002. In a game
   * with a shop it is in wins, for the edited cards, and by default 1/120 of the rounds. */
  readonly precision?: number | undefined;
}

/** What an edit did. */
export interface DiffAnswer extends Answer {
  /** What differs on paper. A change to code that no class holds itself shows only in the scores. */
  readonly changes: readonly GameChange[];
  /** Every animal that played and every item that was edited, the largest change first. */
  readonly animals: readonly ScoreChange[];
  /** With `teams`, how many were left out since only one version allows them. */
  readonly skipped: number;
}

/** With no limit: on the class engine, and on the kernel. */
const [DEFAULT_SLOW, DEFAULT_FAST] = [800_000, 2e6];
const [FIRST_DUELS, MOST_DUELS] = [128, 16_384];

export async function diff(before: Job, after: Job, options: DiffOptions): Promise<DiffAnswer> {
  const skipped = await listTeams(options, before, after);
  if (isOverRuns(before) !== isOverRuns(after))
    throw new OptionError(
      "invalid-argument",
      (nameOf) =>
        `Only one version has a shop, and gains cannot be compared with scores. Compare them among ${nameOf("teams")}.`,
    );
  const changes = changesBetween(before.registry, after.registry);
  const scores = await (isOverRuns(after) ? gainChanges : scoreChanges)([before, after], changes, options);
  const [old, answer] = [before.answer(false), after.answer(false)];
  const unrepeatable = [...new Set([...(old.unrepeatable ?? []), ...(answer.unrepeatable ?? [])])];
  const animals = scores.sort((a, b) => Math.abs(b.change ?? 0) - Math.abs(a.change ?? 0));
  // An edit may matter only in battles that were not played. With no edit, there is nothing to allow for.
  const isSame = changes.length === 0 && animals.every(({ change }) => change === 0);
  return {
    ...{
      ...answer,
      battles: old.battles + answer.battles,
      ...(after.runs > 0 && { runs: before.runs + after.runs }),
      ...(unrepeatable.length > 0 && { unrepeatable }),
    },
    changes,
    animals: isSame ? animals.map((each) => ({ ...each, low: 0, high: 0 })) : animals,
    skipped,
  };
}

async function scoreChanges(
  jobs: readonly [Job, Job],
  changes: readonly GameChange[],
  options: DiffOptions,
): Promise<ScoreChange[]> {
  const precision = checkBetween("precision", options.precision ?? 0.002, 0, 0.5);
  const [before, after] = jobs;
  // Each version plays half, and this counts the later one's.
  const usual = jobs.some((job) => offKernelShare(job) > 0) ? DEFAULT_SLOW : DEFAULT_FAST;
  const allowance = await new Allowance(after, options, usual / 2, options.seconds === undefined ? 0.5 : 1).start();
  const most = Math.min(allowance.battles, (options.battles ?? Infinity) / 2);
  const left = (): number => Math.min(allowance.left, most - after.battles);
  if (Number.isFinite(most)) await checkDuration(after, 2 * most, (nameOf) => `a smaller ${nameOf("battles")}`);

  const items = jobs.map(({ registry }) => itemsOf(registry));
  const edited = changes.map(({ name }) => name).filter((name) => items.some((some) => some.has(name)));
  const names = [...jobs.flatMap(({ scope }) => scope.names), ...edited];
  const shifts = new Map(names.map((name) => [name, new Shift(name)]));
  const shiftsOf = jobs.map(({ scope }) => scope.names.map((name) => shifts.get(name) as Shift));
  const [random, draw] = [new Random(after.scope.seed, 1), coupling(before, after)];
  const play = async (count: number): Promise<void> => {
    const duels = Array.from({ length: count }, () => draw(random));
    const firstSeed = random.int(2 ** 29);
    // If items were edited, every other duel gives one of them to its first team, and tells of that item alone.
    const given = duels.map((_, duel) => (edited.length > 0 && duel % 2 === 1 ? random.pick(edited) : undefined));
    for (const [duel, item] of given.entries()) {
      const versions = duels[duel]?.[0];
      if (item === undefined || !versions) continue;
      const seed = random.int(2 ** 29);
      jobs.forEach((job, version) => {
        const [team = [], use] = [versions[version], items[version]?.get(item)];
        if (use) versions[version] = equip(job, team, pickMember(team, new Random(seed)), use);
      });
    }
    const teamsOf = (version: number, side: number): Team[] => duels.map((duel) => duel[side]?.[version] ?? []);
    const results = await Promise.all(
      jobs.map((job, version) => playDuels(job, [teamsOf(version, 0), teamsOf(version, 1)], firstSeed)),
    );
    for (let duel = 0; duel < count; duel++) {
      const [touched, item] = [new Set<Shift>(), given[duel]];
      jobs.forEach(({ slots }, version) => {
        const gain = results[version]?.gains[duel] ?? 0;
        if (item !== undefined) {
          if (items[version]?.has(item)) touched.add((shifts.get(item) as Shift).note(version, (1 + gain) / 2));
          return;
        }
        for (const side of [0, 1])
          for (const animal of new Set(slots.animalsOf(duels[duel]?.[side]?.[version] ?? [])))
            touched.add((shiftsOf[version]?.[animal] as Shift).note(version, (1 + (side === 0 ? gain : -gain)) / 2));
      });
      for (const shift of touched) shift.endDuel();
    }
  };
  const z = criticalZ(shifts.size);
  const estimates = (): ScoreChange[] => [...shifts.values()].flatMap((shift) => shift.estimate(z) ?? []);
  const isVague = ({ change, high }: ScoreChange): boolean => change !== null && (high ?? 0) - change > precision;

  await play(FIRST_DUELS);
  await after.untilStopped(async () => {
    while (left() >= 2 && estimates().some(isVague)) {
      for (const job of jobs) job.progress.expect(left());
      await play(Math.floor(Math.min(MOST_DUELS, after.battles / 2, left() / 2)));
    }
  });
  return estimates();
}
