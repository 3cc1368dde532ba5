// Probes are fixed battles that show how a game behaves: the same pool always gives the same line-ups.
import { Random, TEAM_SIZE, traitsOf, type Game, type Registry } from "@war/core";
import { countTeams } from "./team-space.ts";

/** The animals that probes are made of. */
export interface Pool {
  readonly names: readonly string[];
  /** How many of each a team may hold. */
  readonly caps: readonly number[];
}

/**
 * Line-ups, as indices into the pool, that feature each animal and each special move's family in turn. Each has at least
 * four, in which it plays itself, moves first, moves second, and has mixed company.
 */
export function probeLineups(registry: Registry, { names, caps }: Pool, atLeast = 0): Uint8Array[] {
  if (countTeams(caps) === 0) return [];
  const animals = [...caps.keys()].filter((animal) => caps[animal]);
  const traits = names.map((name) => traitsOf(registry.animal(name).Class).map(({ trait }) => trait));
  const families = registry.specialMoves.map(({ family }) => animals.filter((each) => traits[each]?.includes(family)));
  const groups = [...animals.map((animal) => [animal]), ...families.filter((members) => members.length > 0)];

  const random = new Random(0);
  const team = (group: readonly number[], places: number): number[] => {
    const members: number[] = [];
    const hasRoom = (animal: number): boolean => members.filter((each) => each === animal).length < (caps[animal] ?? 0);
    while (members.length < TEAM_SIZE) {
      const featured = members.length < places ? random.pick(group.filter(hasRoom)) : undefined;
      members.splice(random.int(members.length + 1), 0, featured ?? random.pick(animals.filter(hasRoom)) ?? 0);
    }
    return members;
  };
  const lineups: Uint8Array[] = [];
  do {
    for (const group of groups) {
      for (const [first, second] of FEATURED_PLACES)
        lineups.push(Uint8Array.from([...team(group, first), ...team(group, second)]));
    }
  } while (lineups.length < atLeast);
  return lineups;
}

const FEATURED_PLACES = [
  [TEAM_SIZE, TEAM_SIZE],
  [TEAM_SIZE, 0],
  [0, TEAM_SIZE],
  [1, 1],
] as const;

/** The HP at each position, team 1 first. */
export function hpOnBoard({ teams }: Game): number[] {
  return teams.flatMap((team) => Array.from({ length: TEAM_SIZE }, (_, position) => team.at(position)?.hp ?? 0));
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
