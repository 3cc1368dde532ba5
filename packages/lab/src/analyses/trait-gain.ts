// What an item or a level adds: the same duels, with the same dice, without it and with it on one member of the team.
import { formatSlot, Random, type TraitUse } from "@war/core";
import type { Job } from "../job/job.ts";
import { playDuels, type Results } from "../search/duels.ts";
import { addScore, marginOf, noScores, type Interval } from "../math/statistics.ts";
import { equip, pickMember, type Keep } from "./equip.ts";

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

/**
 * A member keeps the better number, so that `Level:2` lowers no level. Nothing says whether that is the larger or, as for
 * `Armored`, the smaller. So both ways are played, and the one that gains more counts.
 */
const WAYS: readonly Keep[] = [Math.max, Math.min];

export async function traitGains(job: Job, uses: readonly TraitUse[], precision: number): Promise<TraitGain[]> {
  if (uses.length === 0) return [];
  const { list, space, scope, registry } = job;
  const results = uses.map((use) => ({ use, ways: WAYS.map((keep) => ({ keep, differences: noScores() })) }));
  const gainOf = ({ use, ways }: (typeof results)[number]): TraitGain => {
    const { count, sum, squares } = ways.map((way) => way.differences).reduce((a, b) => (b.sum > a.sum ? b : a));
    const gain = sum / count;
    const margin = marginOf((squares / count - gain ** 2) / (count - 1), count);
    const name = formatSlot({ animal: "", traits: { [use.trait.name]: use.options } }, registry).slice(1);
    return { name, gain, low: gain - margin, high: gain + margin };
  };

  const random = new Random(scope.seed, STREAM);
  const play = async (count: number): Promise<void> => {
    const [teams, opponents] = list?.drawDuels(random, count) ?? [
      space.drawTeams(random, count),
      space.drawTeams(random, count),
    ];
    const positions = teams.map((team) => pickMember(team, random));
    const firstSeed = random.int(2 ** 29);
    const without = await playDuels(job, [teams, opponents], firstSeed);
    for (const { use, ways } of results) {
      // Both ways give the same teams unless a member holds the trait already.
      const played = new Map<string, Results>();
      for (const { keep, differences } of ways) {
        const equipped = teams.map((team, duel) => equip(job, team, positions[duel] ?? 0, use, keep));
        const key = equipped.join(";");
        const outcome = played.get(key) ?? (await playDuels(job, [equipped, opponents], firstSeed));
        played.set(key, outcome);
        outcome.gains.forEach((gain, duel) => addScore(differences, (gain - (without.gains[duel] ?? 0)) / 2));
      }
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
