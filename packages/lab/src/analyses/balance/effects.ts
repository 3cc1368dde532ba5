// What a change to one animal's numbers would do, measured on paired battles.
import type { Patch } from "@war/core";
import type { Field } from "../../field/field.ts";
import type { Job } from "../../job/job.ts";
import { isItem, patchOf, type Knob } from "../../game/knobs.ts";
import { duelLineups, pairPoints } from "../../teams/lineups.ts";
import { SEEDS } from "../../search/duels.ts";
import { meanOf, sum } from "../../math/statistics.ts";
import { Mutator } from "../../teams/mutate.ts";
import { countTeams } from "../../teams/space.ts";
import { isLegal, type Team } from "../../teams/team.ts";
import type { Goal } from "./answer.ts";
import { playAll, type Endings } from "../../search/paired.ts";
import type { Setting } from "./settings.ts";
import { drawsIn } from "./tempo.ts";

/** A setting that differs from the present one only in numbers that bear on one animal. */
export interface Change {
  readonly animal: number;
  readonly setting: Setting;
}

export interface Effect {
  /** What it adds to the logarithm of the odds that the animal is picked. */
  readonly odds: number;
  /** What it adds to the goals on draws and on length. */
  readonly tempo: Partial<Record<Goal["kind"], number>>;
}

export const NO_EFFECT: Effect = { odds: 0, tempo: {} };

const SAMPLE = 8000;
/** Of the duels. The rest are between random teams, as those of the goals on draws and length are. */
const IN_THE_FIELD = 0.7;
const [LEAST_DUELS, MOST_DUELS] = [20, 2000];

export function isCost({ trait, key }: Knob): boolean {
  return key === "cost" && trait === undefined;
}

/** A setting's patch, with the present costs. A cost changes no battle, and another one might make the teams illegal. */
export function battlePatch(knobs: readonly Knob[], present: Setting, setting: Setting): Patch {
  return patchOf(
    knobs,
    knobs.map((knob, at) => (isCost(knob) ? present : setting)[at] ?? knob.value),
  );
}

/** The effect of each change, within about `battles`. `field` must be that of the `present` setting. */
export async function effectsOf(
  job: Job,
  field: Field,
  knobs: readonly Knob[],
  present: Setting,
  changes: readonly Change[],
  battles: number,
): Promise<Effect[]> {
  const animals = [...new Set(changes.map(({ animal }) => animal))];
  const duels = Math.max(
    LEAST_DUELS,
    Math.min(MOST_DUELS, Math.floor(battles / 2 / (changes.length + animals.length))),
  );
  const count = Math.ceil(IN_THE_FIELD * duels);
  const [sample, { space }] = [field.sample(SAMPLE), field.job];
  const shares = space.shares();
  const trials = animals.map((animal) => {
    const holders = holdersOf(field, animal, sample);
    const anyHolders = space.drawTeams(field.random, duels - count, shares[animal] ? animal : undefined);
    const opponents = [...field.sample(count), ...space.drawTeams(field.random, duels - count)];
    const inField = Array.from({ length: count }, (_, duel) => holders[duel % holders.length] ?? []);
    const lineups = duelLineups([...inField, ...anyHolders], opponents, job.scope.teamSize);
    const rate = sample.filter((team) => team.includes(animal)).length / SAMPLE;
    return { holders, rate, lineups, firstSeed: field.random.int(SEEDS) };
  });
  const trialOf = ({ animal }: Change): (typeof trials)[number] =>
    trials[animals.indexOf(animal)] as (typeof trials)[number];
  const batchOf = (change: Change): Parameters<typeof playAll>[1][number] => {
    const { lineups, firstSeed } = trialOf(change);
    return { lineups, firstSeed, patch: battlePatch(knobs, present, change.setting) };
  };
  const unchanged = animals.map((animal) => ({ animal, setting: present }));
  const endings = await playAll(job, [...unchanged, ...changes].map(batchOf));

  return changes.map((change, index) => {
    const [before, after] = [endings[animals.indexOf(change.animal)], endings[animals.length + index]] as [
      Endings,
      Endings,
    ];
    const points = ({ winners }: Endings): number =>
      sum(Array.from({ length: count }, (_, duel) => pairPoints(winners, duel)));
    // Each is shrunk towards 0 by as much as its noise may explain.
    const growth = (measureOf: (each: Endings) => ArrayLike<number>): number => {
      const [old, now] = [measureOf(before), measureOf(after)];
      const { mean, variance } = meanOf(Array.from(now, (value, at) => value - (old[at] ?? 0)).slice(2 * count));
      return mean && mean ** 3 / (mean ** 2 + 2 * variance);
    };
    const { holders, rate } = trialOf(change);
    const presence = 1 - (1 - (shares[change.animal] ?? 0)) ** 2;
    const cost = knobs.findIndex((knob, at) => isCost(knob) && change.setting[at] !== present[at]);
    const dearer = (change.setting[cost] ?? 0) - (present[cost] ?? 0);
    return {
      // The field scores a half against itself, so what its holders gain, the others lose.
      odds:
        (field.skill * (points(after) - points(before))) / 4 / count / Math.max(0.2, 1 - rate) +
        (dearer && effectOfCost(field, change.animal, holders, dearer)),
      tempo: { draws: presence * growth(drawsIn), length: presence * growth(({ turns }) => turns) },
    };
  });
}

/** The field's teams that hold an animal. If it has too few, the animal is put into some. */
function holdersOf({ job, random }: Field, animal: number, sample: readonly Team[]): Team[] {
  const holders = sample.filter((team) => team.includes(animal));
  const mutator = new Mutator(job.space.rules, random);
  const made = sample.slice(0, Math.max(0, LEAST_DUELS - holders.length)).map((team) => {
    const position = random.int(team.length);
    return mutator.mend(team.with(position, animal), position);
  });
  return [...holders, ...made];
}

/** A higher cost rules some of its teams out, and lowers its goals as it does its random rate. A lower one is taken to undo as much. */
function effectOfCost({ job: { space } }: Field, animal: number, holders: readonly Team[], dearer: number): number {
  const rules = {
    ...space.rules,
    costs: space.rules.costs.with(animal, (space.rules.costs[animal] ?? 0) + Math.abs(dearer)),
  };
  const kept = (holders.filter((team) => isLegal(team, rules)).length + 1) / (holders.length + 1);
  const keptByChance = (countTeams(rules, animal) + 1) / (countTeams(space.rules, animal) + 1);
  return Math.sign(dearer) * Math.min(0, Math.log(kept / keptByChance));
}

/** For each knob, the animal whose strength it bears on: its own, or for one that is only summoned or given, whoever brings it. */
export async function ownersOf(job: Job, field: Field, knobs: readonly Knob[], battles: number): Promise<number[]> {
  const { names, teamSize } = job.scope;
  const summoned = [...new Set(knobs.map(({ animal }) => animal))].filter((name) => !names.includes(name));
  const count = Math.min(MOST_DUELS, Math.ceil(battles / 2 / (summoned.length + 1)));
  const teams = job.space.drawTeams(field.random, count);
  const lineups = duelLineups(teams, job.space.drawTeams(field.random, count), teamSize);
  const patches = summoned.map((name) => {
    if (!isItem(job.registry, name)) return { [name]: { maxHp: 1000, damage: 1000 } };
    return patchOf(
      knobs,
      knobs.map(({ animal, max, value }) => (animal === name ? max : value)),
    );
  });
  const [plain, ...mighty] = await playAll(
    job,
    summoned.length > 0 ? [{}, ...patches].map((patch) => ({ lineups, firstSeed: 0, patch })) : [],
  );
  const summoners = mighty.map(({ winners }) => {
    const gains = names.map(() => 0);
    teams.forEach((team, duel) => {
      const gain = pairPoints(winners, duel) - pairPoints(plain?.winners ?? winners, duel);
      for (const animal of new Set(team)) gains[animal] = (gains[animal] ?? 0) + Math.max(0, gain);
    });
    return Math.max(...gains) > 0 ? gains.indexOf(Math.max(...gains)) : -1;
  });
  return knobs.map(({ animal }) => summoners[summoned.indexOf(animal)] ?? names.indexOf(animal));
}
