// The `teams` option: teams that stand in for all the legal ones.
import { WarError, type Slot } from "@war/core";
import { OptionError } from "../options/option-error.ts";
import type { TeamsOptions } from "../options/options.ts";
import { TeamList } from "../teams/list.ts";
import type { Team } from "../teams/team.ts";
import type { Job } from "./job.ts";

const MAX_TEAMS = 1_000_000;

/**
 * Gives each job its list. Several jobs get the same teams in the same order, so one that only some of their games allow is
 * left out of all. Returns how many were.
 */
export async function listTeams(jobs: readonly Job[], { teams }: TeamsOptions): Promise<number> {
  if (teams === undefined) return 0;
  const lists = jobs.map((job) => (job.list = new TeamList(job.slots, job.scope.teamSize)));
  let [count, skipped] = [0, 0];
  for await (const slots of teams) {
    if (++count > MAX_TEAMS)
      throw new OptionError("too-large", (nameOf) => `${nameOf("teams")} takes at most 1,000,000 teams.`);
    jobs[0]?.signal?.throwIfAborted();
    const readings = jobs.map((job) => read(job, slots));
    const refusals = readings.filter((reading) => reading instanceof WarError);
    if (refusals[0] && refusals.length === jobs.length)
      throw new WarError(refusals[0].code, `Number ${count} of the teams given: ${refusals[0].message}`, refusals[0]);
    if (refusals.length > 0) skipped++;
    else if (jobs.every((job, at) => isAllowed(job, readings[at] as Team)))
      lists.forEach((list, at) => list.add(readings[at] as Team));
  }
  if (lists[0]?.size) return skipped;
  const cause =
    count === 0
      ? "has no teams"
      : skipped > 0
        ? "has no team that both versions allow"
        : "has no team that is not ruled out";
  throw new OptionError("invalid-argument", (nameOf) => `${nameOf("teams")} ${cause}.`);
}

function read({ slots }: Job, team: readonly Slot[]): Team | WarError {
  try {
    return slots.encode(team);
  } catch (error) {
    if (error instanceof WarError) return error;
    throw error;
  }
}

function isAllowed({ slots, scope: { caps } }: Job, team: Team): boolean {
  const animals = slots.animalsOf(team);
  return animals.every((animal) => animals.filter((other) => other === animal).length <= (caps[animal] ?? 0));
}
