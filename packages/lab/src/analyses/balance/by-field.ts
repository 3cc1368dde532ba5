// A game's walks tell its pick rates. What a change would do to one follows from paired battles between the field's teams
// that hold the animal and those that do not: its odds grow by the skill times what its holders' score does.
import type { Patch } from "@war/core";
import type { Field } from "../../field/field.ts";
import { usualFieldBattles, type BattlesLeft } from "../../field/measure.ts";
import { ratesOf, type Rates } from "../../field/rates.ts";
import { suggestedTeams } from "../../field/strong-teams.ts";
import type { Job } from "../../job/job.ts";
import { SEEDS } from "../../search/duels.ts";
import { playAll } from "../../search/paired.ts";
import { duelLineups, pairPoints } from "../../teams/lineups.ts";
import { Mutator } from "../../teams/mutate.ts";
import { countTeams } from "../../teams/space.ts";
import { isLegal, type Team } from "../../teams/team.ts";
import type { Goal, GoalOptions } from "../check/goal.ts";
import { Limits } from "../check/limits.ts";
import type { FieldExamination } from "../check/of-field.ts";
import { logOdds, MARGIN, scaleOf, type Gauge } from "./gauges.ts";
import { changeIn, DUELS, foreseeTempo, readTempo, type Measure, type Trial } from "./measure.ts";
import { threatIn, type Threat } from "./threat.ts";

/** The most that a reading plays, as a share of a usual check. */
const LONGEST = 0.5;
/** In rounds: the walks get used to a patch, and then go on until they can say something. Each later look doubles them. */
const [SETTLING, FIRST_LOOK] = [20, 60];
/** The more animals, the rarer each, and the longer it takes to count them. */
const ROUNDS_PER_ANIMAL = 4;
/** Among more animals than this, a check too is rougher, and needs a wider margin. */
const MANY = 36;
/** With fewer teams on one side, some are made up. */
const LEAST_TEAMS = 50;
/** What a share is taken to be if a sample shows none of it. */
const RAREST = 0.001;

export class ByField implements Measure {
  readonly margin: number;
  readonly isSlow = false;
  readonly isThorough = false;
  readonly #job: Job;
  readonly #options: GoalOptions;
  readonly #field: Field;
  readonly #threat: Threat | undefined;

  /** It goes on from an examination. */
  constructor(job: Job, options: GoalOptions, { field, goals }: FieldExamination) {
    this.margin = MARGIN * Math.sqrt(Math.max(1, job.scope.names.length / MANY));
    this.#threat = threatIn(job, field, goals);
    [this.#job, this.#options, this.#field] = [job, options, field];
  }

  async read(
    patch: Patch,
    left: BattlesLeft,
    isEnough: (goals: readonly Goal[]) => boolean,
  ): Promise<Goal[] | undefined> {
    const [job, field] = [this.#job, this.#field];
    const end = job.battles + LONGEST * usualFieldBattles(job);
    field.forget(job.under(patch));
    const limits = new Limits(field.job, this.#options);
    const tempo = await readTempo(job, field.job, patch, field.random, left);
    const unbeaten = (await this.#threat?.([patch])) ?? [];
    const goalsOf = (rates: Rates): Goal[] => [...limits.judge(rates), ...unbeaten, ...tempo];
    const own = (): number => Math.min(left(), end - job.battles);
    await field.walk(SETTLING, own);
    field.forget();
    for (
      let rounds = Math.max(FIRST_LOOK, ROUNDS_PER_ANIMAL * job.scope.names.length);
      await field.walk(rounds, own);
      rounds = field.rounds
    )
      if (isEnough(goalsOf(ratesOf(field)))) break;
    return field.rounds < FIRST_LOOK ? undefined : goalsOf(ratesOf(field));
  }

  async foresee(
    present: Patch,
    trials: readonly Trial[],
    gauges: readonly Gauge[],
    left: BattlesLeft,
  ): Promise<number[][][]> {
    const [job, field] = [this.#job, this.#field];
    const sample = field.sample(8 * DUELS);
    const shifts = [];
    for (const trial of trials) {
      const { card, patches } = trial;
      if (left() < 6 * DUELS * (patches.length + 1)) break;
      const animal = job.scope.names.indexOf(card);
      const isRare = gauges.some((gauge) => gauge.group && gauge.cards[0] === card && gauge.level < gauge.min);
      const [holders, others] = sidesOf(field, sample, animal, isRare);
      const battles = { lineups: duelLineups(holders, others, job.scope.teamSize), firstSeed: field.random.int(SEEDS) };
      const endings = await playAll(
        job,
        [present, ...patches].map((patch) => ({ ...battles, patch })),
      );
      const [before = [], ...after] = endings.map(({ winners }) =>
        holders.map((_, duel) => pairPoints(winners, duel) / 4),
      );
      const tempo = await foreseeTempo(job, field.job, present, trial, gauges, field.random);
      const threatened = (await this.#threat?.(patches)) ?? [];
      const rate = Math.min(
        1 - RAREST,
        Math.max(RAREST, sample.filter((team) => team.includes(animal)).length / sample.length),
      );
      const [inHolders, inOthers] = [sharesIn(holders), sharesIn(others)];
      shifts.push(
        patches.map((patch, at) => {
          const effect = field.skill * changeIn(before, after[at] ?? []) + this.#effectOfCost(animal, holders, patch);
          const next = 1 / (1 + Math.exp(-logOdds(rate) - effect));
          return gauges.map(({ goal, cards, level }) => {
            if (goal.kind === "unbeaten") return scaleOf(goal)(threatened[at]?.value ?? goal.value) - level;
            if (cards.includes(card)) return effect;
            if (goal.kind === "team") return Math.log((1 - next) / (1 - rate));
            if (goal.kind !== "pick") return tempo[at]?.[goal.kind] ?? 0;
            // Another animal is picked more if it goes with this one, and less if this one takes its place.
            const other = job.scope.names.indexOf(cards[0] ?? "");
            const rateAt = (own: number): number =>
              own * (inHolders.get(other) ?? 0) + (1 - own) * (inOthers.get(other) ?? RAREST);
            return logOdds(rateAt(next)) - logOdds(rateAt(rate));
          });
        }),
      );
    }
    return shifts;
  }

  /** A higher cost rules some of its teams out, and lowers its goals as it does its random rate. A lower one is taken to undo as much. */
  #effectOfCost(animal: number, holders: readonly Team[], patch: Patch): number {
    const [{ rules }, { scope, space }] = [this.#field.job.space, this.#job];
    const cost = rules.costs[animal] ?? 0;
    const dearer = (patch[scope.names[animal] ?? ""]?.cost ?? space.rules.costs[animal] ?? 0) - cost;
    if (dearer === 0) return 0;
    const raised = { ...rules, costs: rules.costs.with(animal, cost + Math.abs(dearer)) };
    const kept = (holders.filter((team) => isLegal(team, raised)).length + 1) / (holders.length + 1);
    const keptByChance = (countTeams(raised, animal) + 1) / (countTeams(rules, animal) + 1);
    return Math.sign(dearer) * Math.min(0, Math.log(kept / keptByChance));
  }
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

/** The share of some teams that holds each animal. */
function sharesIn(teams: readonly Team[]): Map<number, number> {
  const shares = new Map<number, number>();
  for (const team of teams)
    for (const animal of new Set(team)) shares.set(animal, (shares.get(animal) ?? 0) + 1 / (teams.length + 1));
  return shares;
}
