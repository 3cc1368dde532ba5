// What an item or a level adds: the same duels, with the same dice, without it and with it on one member of the team.
import { formatSlot, Random, type TraitUse } from "@war/core";
import type { Job } from "../job/job.ts";
import { playDuels } from "../search/duels.ts";
import { addScore, marginOf, noScores, type Interval } from "../math/statistics.ts";
import { EMPTY, type Team } from "../teams/team.ts";

/** What a trait adds to a team's score, when a random member is given it. */
export interface TraitGain extends Interval {
  /** The trait, as a line-up writes it: `Honey` or `Level:2`. */
  readonly name: string;
  /** The mean score with it, less that without it. */
  readonly gain: number;
}

const [FIRST_DUELS, MOST_DUELS] = [64, 8192];
/** Fewer may miss what a trait does only now and then. */
const LEAST_DUELS = 1024;
/** Past the streams of the ratings and their lifts. */
const STREAM = 2 ** 41;

export async function traitGains(job: Job, uses: readonly TraitUse[], precision: number): Promise<TraitGain[]> {
  if (uses.length === 0) return [];
  const { slots, population, scope } = job;
  const results = uses.map((use) => ({ use, differences: noScores() }));
  const gainOf = ({ use, differences: { count, sum, squares } }: (typeof results)[number]): TraitGain => {
    const gain = sum / count;
    const margin = marginOf((squares / count - gain ** 2) / (count - 1), count);
    const name = formatSlot({ animal: "", traits: { [use.trait.name]: use.options } }, job.registry).slice(1);
    return { name, gain, low: gain - margin, high: gain + margin };
  };
  const equip = (team: Team, position: number, { trait, options }: TraitUse): Team => {
    const members = slots.decode(team);
    const member = members[position] ?? "";
    const slot = typeof member === "string" ? { animal: member } : member;
    const traits = { ...slot.traits, [trait.name]: { ...slot.traits?.[trait.name], ...options } };
    return slots.encode(members.with(position, { ...slot, traits }));
  };

  const random = new Random(scope.seed, STREAM);
  const play = async (count: number): Promise<void> => {
    const [teams, opponents] = [population.drawTeams(random, count), population.drawTeams(random, count)];
    const positions = teams.map((team) => random.pick([...team.keys()].filter((at) => team[at] !== EMPTY)) ?? 0);
    const firstSeed = random.int(2 ** 29);
    const without = await playDuels(job, [teams, opponents], firstSeed);
    for (const { use, differences } of results) {
      const equipped = teams.map((team, duel) => equip(team, positions[duel] ?? 0, use));
      const { gains } = await playDuels(job, [equipped, opponents], firstSeed);
      gains.forEach((gain, duel) => addScore(differences, (gain - (without.gains[duel] ?? 0)) / 2));
    }
  };
  const isVague = (): boolean => results.map(gainOf).some(({ gain, high }) => high - gain > precision);
  await play(FIRST_DUELS);
  await job.untilStopped(async () => {
    for (let done = FIRST_DUELS; done < LEAST_DUELS || isVague(); done += Math.min(done, MOST_DUELS)) {
      job.progress.expect(2 * (uses.length + 1) * done);
      await play(Math.min(done, MOST_DUELS));
    }
  });
  return results.map(gainOf);
}
