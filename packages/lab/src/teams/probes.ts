// Probes are fixed battles that show how a game behaves: the same pool always gives the same line-ups.
import { Random, traitsOf, type Game, type Registry } from "@war/core";
import { pack } from "./lineups.ts";
import { membersOf, teamFrom } from "./draft.ts";
import { teamRulesOf, type Pool } from "./rules.ts";

/**
 * Line-ups, as indices into the pool, that feature each animal and each special move's family in turn. Each has at least
 * four, in which it plays itself, moves first, moves second, and has mixed company.
 */
export function probeLineups(registry: Registry, pool: Pool, atLeast = 0): Uint16Array[] {
  const rules = teamRulesOf(registry, pool);
  const animals = membersOf(rules);
  if (animals.length === 0) return [];
  const traits = pool.names.map((name) => traitsOf(registry.animal(name).Class).map(({ trait }) => trait));
  const families = registry.specialMoves.map(({ family }) => animals.filter((each) => traits[each]?.includes(family)));
  const groups = [...animals.map((animal) => [animal]), ...families.filter((members) => members.length > 0)];

  const random = new Random(0);
  const lineups: Uint16Array[] = [];
  do {
    for (const group of groups) {
      for (const featured of FEATURED_PLACES) {
        const teams = featured.map((places) => teamFrom(group, rules, random, places));
        lineups.push(pack(teams, rules.teamSize));
      }
    }
  } while (lineups.length < atLeast);
  return lineups;
}

const ALL = Infinity;
const FEATURED_PLACES = [
  [ALL, ALL],
  [ALL, 0],
  [0, ALL],
  [1, 1],
] as const;

/** The HP at each position, team 1 first. */
export function hpOnBoard({ teams }: Game): number[] {
  return teams.flatMap((team) => Array.from({ length: team.size }, (_, position) => team.at(position)?.hp ?? 0));
}

/** Plays a battle out, and gives a 32-bit hash of everyone's HP after every turn. */
export function courseOf(game: Game): number {
  let course = 0x811c9dc5;
  while (!game.result) {
    game.playTurn();
    for (const hp of hpOnBoard(game)) course = Math.imul(course ^ hp, 0x01000193);
  }
  return course;
}
