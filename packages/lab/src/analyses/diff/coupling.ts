import type { Random } from "@war/core";
import type { Job } from "../../job/job.ts";
import { fraction } from "../../math/statistics.ts";
import { EMPTY, isLegal, type Team } from "../../teams/team.ts";

/** One side of a duel, in each of two versions. */
type Versions = [before: Team, after: Team];

/** Draws both sides of a duel. */
export function coupling(before: Job, after: Job): (random: Random) => Versions[] {
  const [old, now] = [before.list, after.list];
  if (old && now) return (random) => old.drawPair(random).map((entry) => [old.at(entry), now.at(entry)]);
  const draw = legalCoupling(before, after);
  return (random) => [draw(random), draw(random)];
}

/**
 * Draws a team for each of two versions. Each is a fair draw from its own version's legal teams, and the two are the same as
 * often as that allows: always, unless the edit changed which teams are legal. This is a maximal coupling.
 */
function legalCoupling(before: Job, after: Job): (random: Random) => Versions {
  const [forth, back] = [carrier(before, after), carrier(after, before)];
  return (random) => {
    const [team = []] = before.space.drawTeams(random, 1);
    const same = forth(team, random);
    if (same) return [team, same];
    for (;;) {
      const [other = []] = after.space.drawTeams(random, 1);
      if (!back(other, random)) return [team, other];
    }
  };
}

/** Gives a team in the other version's codes, with the chance that it has there, over that which it has here. */
function carrier(from: Job, to: Job): (team: Team, random: Random) => Team | undefined {
  const places = new Map(to.scope.names.map((name, animal) => [name, animal]));
  // No pool has this index, so a team with an animal that is missing is not legal.
  const codes = from.scope.names.map((name) => places.get(name) ?? EMPTY - 1);
  const chance = from.space.size / to.space.size;
  return (team, random) => {
    const carried = team.map((animal) => codes[animal] ?? EMPTY);
    return isLegal(carried, to.space.rules) && (chance >= 1 || fraction(random) < chance) ? carried : undefined;
  };
}
