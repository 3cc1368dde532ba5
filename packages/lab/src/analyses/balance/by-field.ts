// A game's walks tell its pick rates. What a change would do to one follows from paired battles between the field's teams
// that hold the animal and those that do not: its odds grow by the skill times what its holders' score does.
import type { Patch } from "@war/core";
import type { Field } from "../../field/field.ts";
import { suggestedTeams } from "../../field/strong-teams.ts";
import type { Job } from "../../job/job.ts";
import { sum } from "../../math/statistics.ts";
import { SEEDS } from "../../search/duels.ts";
import { playAll } from "../../search/paired.ts";
import { duelLineups, pairPoints } from "../../teams/lineups.ts";
import { Mutator } from "../../teams/mutate.ts";
import { countTeams } from "../../teams/space.ts";
import { isLegal, type Team } from "../../teams/team.ts";
import { changeIn, forecastTempo, FOR_TEMPO, type Forecaster } from "./forecast.ts";
import { MARGIN, scaleOf } from "./gauges.ts";
import { threatOf } from "./threat.ts";

/** For each patch. They tell a move of about a quarter of the scale. */
const DUELS = 1000;
/** Among more animals than this, a check is rougher, and needs a wider margin. */
const MANY = 36;
/** With fewer teams on one side, some are made up. */
const LEAST_TEAMS = 50;

/** @param unbeaten - The teams that any reading has found to be so, the latest first. */
export function byField(job: Job, field: Field, unbeaten: readonly (readonly string[])[]): Forecaster {
  const { names, teamSize } = job.scope;
  const threat = threatOf(job, field, unbeaten);
  let sample: Team[] | undefined;
  const forecast: Forecaster["forecast"] = async (trial, gauges) => {
    const { card, patches } = trial;
    const animal = names.indexOf(card);
    const isRare = gauges.some(({ owner, level, min }) => owner === card && level < min);
    const [holders, others] = sidesOf(field, (sample ??= field.sample(8 * DUELS)), animal, isRare);
    const battles = { lineups: duelLineups(holders, others, teamSize), firstSeed: field.random.int(SEEDS) };
    const batches = patches.map((patch) => ({ ...battles, patch }));
    const [before = [], ...after] = (await playAll(job, batches)).map(({ winners }) =>
      holders.map((_, duel) => pairPoints(winners, duel) / 4),
    );
    const tempo = await forecastTempo(job, field.job, trial, gauges, field.random);
    const [threatNow = 0, ...threats] = await threat.scoresUnder(patches);
    const { level = 0 } = gauges.find(({ owner }) => owner === card) ?? {};
    const [rate, all] = [rateAt(level), sum(gauges.map((gauge) => (gauge.owner ? rateAt(gauge.level) : 0)))];
    return patches.slice(1).map((patch, at) => {
      const effect = field.skill * changeIn(before, after[at] ?? []) + effectOfCost(job, field, animal, holders, patch);
      const next = rateAt(level + effect);
      return gauges.map(({ goal, cards }) => {
        if (goal.kind === "unbeaten") return scaleOf(goal)(threats[at] ?? 0) - scaleOf(goal)(threatNow);
        if (cards.includes(card)) return effect;
        if (goal.kind === "team") return Math.log((1 - next) / (1 - rate));
        if (goal.kind !== "pick") return tempo[at]?.[goal.kind] ?? 0;
        // The others share the picks that it leaves.
        return Math.log((all - next) / (all - rate));
      });
    });
  };
  const battles = 2 * DUELS + FOR_TEMPO + threat.battles;
  return { margin: MARGIN * Math.sqrt(Math.max(1, names.length / MANY)), battles, forecast };
}

function rateAt(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** A higher cost rules some of its teams out, and lowers its goals as it does its random rate. A lower one is taken to undo as much. */
function effectOfCost(
  { scope, space }: Job,
  field: Field,
  animal: number,
  holders: readonly Team[],
  patch: Patch,
): number {
  const { rules } = field.job.space;
  const cost = rules.costs[animal] ?? 0;
  const dearer = (patch[scope.names[animal] ?? ""]?.cost ?? space.rules.costs[animal] ?? 0) - cost;
  if (dearer === 0) return 0;
  const raised = { ...rules, costs: rules.costs.with(animal, cost + Math.abs(dearer)) };
  const kept = (holders.filter((team) => isLegal(team, raised)).length + 1) / (holders.length + 1);
  const keptByChance = (countTeams(raised, animal) + 1) / (countTeams(rules, animal) + 1);
  return Math.sign(dearer) * Math.min(0, Math.log(kept / keptByChance));
}

/**
 * The teams that hold an animal, and the others. If either are few, it is put into some teams, or taken out. A rare one's
 * best team may not be in the field at all, as five ants are not, so those of its tags and traits are tried too.
 */
function sidesOf(field: Field, sample: readonly Team[], animal: number, isRare: boolean): [Team[], Team[]] {
  const { job, random } = field;
  const mutator = new Mutator(job.space.rules, random);
  const withIt = (team: Team, at = random.int(team.length)): Team => mutator.mend(team.with(at, animal), at);
  const without = (team: Team): Team => {
    const kept = team.filter((each) => each !== animal);
    return mutator.mend(
      team.map((each) => (each === animal ? (random.pick(kept) ?? random.int(job.scope.names.length)) : each)),
    );
  };
  const [holders, others] = [true, false].map((holds) => sample.filter((team) => team.includes(animal) === holds)) as [
    Team[],
    Team[],
  ];
  const spare = sample.slice(0, DUELS);
  const rivals =
    others.length < LEAST_TEAMS ? [...others, ...spare.map(without)].filter((team) => !team.includes(animal)) : others;
  const own =
    holders.length < LEAST_TEAMS
      ? [...holders, ...spare.slice(0, 4 * LEAST_TEAMS).map((team) => withIt(team))]
      : holders;
  const themed = isRare
    ? suggestedTeams(field, Infinity).filter((team) => team.includes(animal) && new Set(team).size > 1)
    : [];
  const teams = Array.from(
    { length: DUELS },
    (_, duel) => random.pick(duel % 3 === 0 && themed.length > 0 ? themed : own) ?? [],
  );
  return [teams, rivals.length > 0 ? rivals : spare];
}
