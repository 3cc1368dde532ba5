// What a game's rules say about teams, in the page's words.
import { checkTeam, speciesOf, type Registry, type Species } from "@war/core";
import { addedTo } from "./added.ts";
import { gameRegistry } from "./game.ts";
import { cardNamed, fieldable } from "./roster.ts";
import { namesIn, type Team } from "./slots.ts";

export type { Team };

/** The manual's worked example, for a game that can play it. */
const EXAMPLE = [
  ["Dog", "Hawk", "Bat", "Dog", "Shark"],
  ["Cat", "Turtle", "Shark", "Cat", "Hawk"],
];

/** The species of the animal or the item that goes by a name, if there is one. */
export function speciesNamed(registry: Registry, name: string): Species | undefined {
  const Card = cardNamed(registry, name);
  return Card && speciesOf(Card);
}

/** What a team counts towards the budget. */
export function costOf(registry: Registry, team: Team): number {
  return namesIn(team).reduce((sum, name) => sum + (speciesNamed(registry, name)?.cost ?? 0), 0);
}

/** Why this animal cannot be in this team, which holds it. */
export function refusalOf(registry: Registry, team: Team, name: string): string | undefined {
  const species = speciesNamed(registry, name);
  if (!species) return gameRegistry(true).findAnimal(name) ? `${name} needs the bonus.` : `This game has no ${name}.`;
  if (species.summonOnly) return `${name} can only be summoned.`;
  const { maxPerTeam = Infinity } = species;
  return namesIn(team).filter((other) => other === name).length > maxPerTeam
    ? `A team may have only ${maxPerTeam} ${name}.`
    : undefined;
}

/** What keeps a team from playing, in sentences. */
export function problemsOf(registry: Registry, team: Team): string[] {
  const { budget = Infinity, teamSize } = registry.rules;
  const cost = costOf(registry, team);
  if (team.length > teamSize) return [`It has ${team.length} animals, and this game has teams of ${teamSize}.`];
  if (namesIn(team).length === 0) return ["It needs at least one animal."];
  const problems = [
    ...[...new Set(namesIn(team))].flatMap((name) => refusalOf(registry, team, name) ?? []),
    ...(cost > budget ? [`It costs ${cost}, which is ${cost - budget} over the budget.`] : []),
  ];
  try {
    if (problems.length === 0) checkTeam(team, registry);
    return problems;
  } catch (error) {
    // The engine has the last word, as on items. It calls any lone team the first.
    return [(error as Error).message.replace("Team 1, position", "Position")];
  }
}

/** The engine plays a team with empty positions, but the game's own players could not field it. */
export function shortfallOf({ rules }: Registry, team: Team): string | undefined {
  const { length } = namesIn(team);
  return length < rules.minTeamSize
    ? `has ${length} of the ${rules.minTeamSize} animals that a legal team needs`
    : undefined;
}

function isLegal(registry: Registry, team: Team): boolean {
  return team.length === registry.rules.teamSize && problemsOf(registry, team).length === 0;
}

/** Two teams to start with. Animals that plugins add take the first positions. */
export function startingTeams(registry: Registry): Team[] {
  const waiting = new Set(addedTo(registry, "animals"));
  return plainTeams(registry).map((plain) =>
    plain.reduce((team, _, position) => {
      const next = [...waiting].find((name) => isLegal(registry, team.with(position, name)));
      if (next === undefined) return team;
      waiting.delete(next);
      return team.with(position, next);
    }, plain),
  );
}

/** The example, or else teams that take the animals in turn, passing over any that would break the budget. */
function plainTeams(registry: Registry): Team[] {
  const { teamSize } = registry.rules;
  if (EXAMPLE.every((team) => isLegal(registry, team))) return EXAMPLE;

  const names = fieldable(registry).map(({ name }) => name);
  const cheapest = names
    .toSorted((a, b) => costOf(registry, [a]) - costOf(registry, [b]))
    .flatMap((name) =>
      Array<string>(Math.min(teamSize, speciesNamed(registry, name)?.maxPerTeam ?? teamSize)).fill(name),
    )
    .slice(0, teamSize);
  if (cheapest.length < teamSize) throw new Error(`This game has too few animals for a team of ${teamSize}.`);
  let queue = names;
  return [0, 1].map(() =>
    cheapest.reduce<Team>((team, old, position) => {
      const next = queue.find((name) => isLegal(registry, team.with(position, name))) ?? old;
      queue = [...queue.filter((name) => name !== next), next];
      return team.with(position, next);
    }, cheapest),
  );
}
