// Pick rates say nothing of a strong team that nothing beats. So once a check has found one, each later patch is tried on it.
import type { Patch } from "@war/core";
import type { Field } from "../../field/field.ts";
import { suggestedTeams } from "../../field/strong-teams.ts";
import type { Job } from "../../job/job.ts";
import { sum } from "../../math/statistics.ts";
import { playAll, type Endings } from "../../search/paired.ts";
import { duelLineups, pairPoints } from "../../teams/lineups.ts";
import { distinct } from "../../teams/team.ts";

/** It meets so many of the field's teams, and as many with a theme. */
const DUELS = 500;
/** The most teams that are watched. */
const MOST = 12;

export interface Threat {
  /** For one patch. */
  readonly battles: number;
  /** Under each patch, the best score of a watched team that is not beaten, or 0. */
  scoresUnder(patches: readonly Patch[]): Promise<number[]>;
}

export function threatOf(job: Job, field: Field, unbeaten: readonly (readonly string[])[]): Threat {
  // An answer to one order of a team is often none to the next.
  const orders = unbeaten
    .map((team) => team.map((name) => job.scope.names.indexOf(name)))
    .flatMap((team) => team.map((_, at) => [...team.slice(at), ...team.slice(0, at)]));
  const teams = distinct(orders).slice(0, MOST);
  const rivals = teams.length > 0 ? [...field.sample(DUELS), ...suggestedTeams(field, DUELS)] : [];
  const scoreIn = ({ winners, rolled }: Endings): number => {
    const points = rivals.map((_, duel) => pairPoints(winners, duel));
    // A duel that was won by dice proves nothing, so then only a lower score will do.
    const isBeaten = points.some((each, duel) => each > 2 && !rolled[2 * duel] && !rolled[2 * duel + 1]);
    return isBeaten ? 0 : 1 - sum(points.slice(0, DUELS)) / 4 / DUELS;
  };
  const lineups = teams.map((team) => duelLineups(rivals, [team], job.scope.teamSize));
  const scoresUnder: Threat["scoresUnder"] = async (patches) => {
    const batches = patches.flatMap((patch) => lineups.map((each) => ({ lineups: each, firstSeed: 0, patch })));
    const scores = (await playAll(job, batches)).map(scoreIn);
    return patches.map((_, at) => Math.max(0, ...scores.slice(at * teams.length, (at + 1) * teams.length)));
  };
  return { battles: 2 * rivals.length * teams.length, scoresUnder };
}
