import type { Random } from "@war/core";
import { fraction } from "../math/statistics.ts";
import { copiesOf, type Team } from "../teams/team.ts";
import type { Search } from "./duels.ts";
import type { Choice, Contender } from "./pool.ts";

/** For each opponent of its first heat, a team costs at most this many battles over a whole race, on average. */
export const BATTLES_PER_OPPONENT = 8;

/** How a {@link race} goes. */
export interface Course {
  /** How many opponents each team meets in the first heat. */
  readonly opponents: number;
  /** It ends once there are no more than this many left, and they have had a heat to themselves. */
  readonly finalists: number;
  readonly hasDice: boolean;
}

/**
 * Ranks teams against a mix, and spends its battles where the ranking is in doubt: after each heat a quarter go on, and
 * meet three times as many opponents. With no dice, the last heat plays the whole mix, and its gains are exact. With
 * dice, a winner's gain includes its luck.
 */
export function* race(
  teams: readonly Team[],
  mix: readonly Choice[],
  course: Course,
  random: Random,
): Search<Contender[]> {
  let field = teams.map((team) => ({ team, gain: 0 }));
  for (let met = 0, count = course.opponents, left = field.length; ; met += count, count *= 3) {
    const isFinal = left <= course.finalists;
    const isExact = !course.hasDice && (isFinal || count >= mix.length);
    const opponents = isExact ? mix : sample(mix, count, random);
    const share = isExact ? 1 : count / (met + count);
    const gains = yield* gainsAgainst(field, opponents);
    field = field
      .map(({ team, gain }, index) => ({ team, gain: (1 - share) * gain + share * (gains[index] ?? 0) }))
      .sort((a, b) => b.gain - a.gain);
    if (isFinal || isExact) return field.slice(0, course.finalists);
    left = Math.max(course.finalists, Math.ceil(left / 4));
    field = field.slice(0, left);
  }
}

/** What a team gains in each of `count` fresh duels, against opponents drawn independently from a mix. */
export function* measure(team: Team, mix: readonly Choice[], count: number, random: Random): Search<Float32Array> {
  const opponents = Array.from({ length: count }, () => sample(mix, 1, random)[0]?.team ?? team);
  const { gains } = yield [copiesOf(team, count), opponents];
  return gains;
}

function* gainsAgainst(field: readonly { readonly team: Team }[], opponents: readonly Choice[]): Search<Float64Array> {
  const { length } = opponents;
  const teams = Array.from(
    { length: field.length * length },
    (_, duel) => field[Math.floor(duel / length)]?.team ?? [],
  );
  const { gains } = yield [teams, opponents.map(({ team }) => team)];
  return Float64Array.from(field, (_, index) =>
    opponents.reduce((sum, { probability }, at) => sum + probability * (gains[index * length + at] ?? 0), 0),
  );
}

/** Draws at even steps from a random start, which follows the mix more closely than independent draws would. */
function sample(mix: readonly Choice[], count: number, random: Random): Choice[] {
  const start = fraction(random);
  let [index, reached] = [0, mix[0]?.probability ?? 1];
  return Array.from({ length: count }, (_, draw) => {
    while (reached < (draw + start) / count && index < mix.length - 1) reached += mix[++index]?.probability ?? 0;
    return { team: mix[index]?.team ?? [], probability: 1 / count };
  });
}
