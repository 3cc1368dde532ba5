// Pick rates say nothing of a strong team that nothing beats. So once a check has found one, each patch is tried on it.
import type { Patch } from "@war/core";
import type { Field } from "../../field/field.ts";
import { suggestedTeams } from "../../field/strong-teams.ts";
import type { Job } from "../../job/job.ts";
import { sum } from "../../math/statistics.ts";
import { playAll, type Endings } from "../../search/paired.ts";
import { duelLineups, pairPoints } from "../../teams/lineups.ts";
import { distinct } from "../../teams/team.ts";
import { goal, type Goal } from "../check/goal.ts";
import { DUELS } from "./measure.ts";

/** Gives the goal on unbeaten teams under each of some patches. */
export type Threat = (patches: readonly Patch[]) => Promise<Goal[]>;

export function threatIn(job: Job, field: Field, goals: readonly Goal[]): Threat | undefined {
  const found = goals.find(({ kind, met }) => kind === "unbeaten" && !met);
  if (!found?.team) return undefined;
  const animals = found.team.map((name) => job.scope.names.indexOf(name));
  // An answer to one order of it is often none to the next.
  const teams = distinct(animals.map((_, at) => [...animals.slice(at), ...animals.slice(0, at)]));
  const rivals = [...field.sample(DUELS), ...suggestedTeams(field, DUELS)];
  const scoreIn = ({ winners, rolled }: Endings): number => {
    const points = rivals.map((_, duel) => pairPoints(winners, duel));
    // A duel that was won by dice proves nothing, so then only a lower score will do.
    const isBeaten = points.some((each, duel) => each > 2 && !rolled[2 * duel] && !rolled[2 * duel + 1]);
    return isBeaten ? 0 : 1 - sum(points.slice(0, DUELS)) / 4 / DUELS;
  };
  const lineups = teams.map((team) => duelLineups(rivals, [team], job.scope.teamSize));
  return async (patches) => {
    const batches = patches.flatMap((patch) => lineups.map((each) => ({ lineups: each, firstSeed: 0, patch })));
    const scores = (await playAll(job, batches)).map(scoreIn);
    return patches.map((_, at) => {
      const score = Math.max(...scores.slice(at * teams.length, (at + 1) * teams.length));
      return goal("unbeaten", score, { low: score, high: score }, found, found.team);
    });
  };
}
