// The `teams` option: teams that stand in for all the legal ones.
import { WarError } from "@war/core";
import { checkWhole } from "../options/checks.ts";
import { OptionError } from "../options/option-error.ts";
import type { ListedTeam, TeamsOptions } from "../options/options.ts";
import { carry } from "../teams/carry.ts";
import { TeamList } from "../teams/list.ts";
import type { TeamSlots } from "../teams/slots.ts";
import type { Team } from "../teams/team.ts";
import type { Job } from "./job.ts";

const MAX_TEAMS = 1_000_000;
/** The most that one roll of the dice can choose among. */
const MAX_COUNT = 2 ** 32;

/**
 * Gives a job its list, and the same to that of a later version, in the same order. A team that only one of their games
 * allows is left out of both. Returns how many were.
 */
export async function listTeams({ teams, round: only }: TeamsOptions, job: Job, later?: Job): Promise<number> {
  if (teams === undefined && only !== undefined)
    throw new OptionError("invalid-argument", (nameOf) => `${nameOf("round")} needs ${nameOf("teams")}.`);
  if (teams === undefined) return 0;
  const jobs = later ? [job, later] : [job];
  const lists = jobs.map((each) => (each.list = new TeamList(each.slots, each.scope.teamSize)));
  let [number, inRound, total, skipped] = [0, 0, 0, 0];
  for await (const given of teams) {
    if (++number > MAX_TEAMS)
      throw new OptionError("too-large", (nameOf) => `${nameOf("teams")} takes at most 1,000,000 teams.`);
    job.signal?.throwIfAborted();
    const { team, round, count = 1 } = ("team" in Object(given) ? given : { team: given }) as ListedTeam;
    if ((total += checkWhole(`The count of team ${number}`, count, 0)) > MAX_COUNT)
      throw new OptionError("too-large", (nameOf) => `The counts in ${nameOf("teams")} may add up to 2³² at most.`);
    if (count === 0 || (only !== undefined && String(round) !== String(only))) continue;
    inRound++;
    const own = read(job, team);
    const readings = later ? [own, read(later, own instanceof WarError ? team : carried(team, job, later))] : [own];
    const refusals = readings.filter((reading) => reading instanceof WarError);
    if (refusals[0] && refusals.length === jobs.length)
      throw new WarError(refusals[0].code, `Number ${number} of the teams given: ${refusals[0].message}`, refusals[0]);
    if (refusals.length > 0) skipped += count;
    else if (jobs.every((each, at) => isAllowed(each, readings[at] as Team)))
      lists.forEach((list, at) => list.add(readings[at] as Team, count, round?.toString()));
  }
  if (lists[0]?.size) return skipped;
  const cause =
    inRound === 0
      ? `has no teams${only === undefined ? "" : " of that round"}`
      : skipped > 0
        ? "has no team that both versions allow"
        : "has no team that is not ruled out";
  throw new OptionError("invalid-argument", (nameOf) => `${nameOf("teams")} ${cause}.`);
}

function carried(team: TeamSlots, from: Job, to: Job): TeamSlots {
  return team.map((slot) => (slot && typeof slot === "object" ? carry(slot, from.registry, to.registry) : slot));
}

function read({ slots }: Job, team: TeamSlots): Team | WarError {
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
