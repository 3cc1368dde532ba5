// Whether a game has the animals and tags that some sentences name.
import { nearestName, speciesOf, type Registry, type Species } from "@war/core";
import { hasTag, namesIn } from "./language/meaning.ts";
import { readSentences } from "./language/sentences.ts";
import { refuse } from "./sheet/problems.ts";

interface Game {
  readonly others: Registry;
  readonly species: readonly Species[];
}

/**
 * Checks an ability against a game, for an editor. {@link Ability} alone cannot know whether what it summons exists.
 *
 * @throws {@link WarError} As {@link Ability} does, and `invalid-file` for a summon or a tag that the registry lacks.
 *
 * @example
 * ```ts
 * import { checkAbility } from "@war/abilities";
 * import { animals } from "@war/animals";
 * import { Registry } from "@war/core";
 *
 * checkAbility("On death, summon Bat in its place.", new Registry().use(animals));
 * ```
 */
export function checkAbility(text: string, registry: Registry): void {
  const { summons, tags } = namesIn(readSentences(text));
  const game = { others: registry, species: registry.animals.map(({ Class }) => speciesOf(Class)) };
  for (const name of summons) checkSummon(name, game);
  for (const tag of tags) checkTag(tag, game);
}

export function checkSummon(name: string, { others, species }: Game): void {
  if (/\D/.test(name) && (others.findAnimal(name) ?? others.findAnimal(name.replace(/s$/i, "")))) return;
  const bare = name.replace(/^an? /i, "");
  const spellings = [bare, bare.replace(/ies$/i, "y"), bare.replace(/ves$/i, "f"), bare.replace(/e?s$/i, "")];
  const names = species.map((each) => each.name);
  const meant = spellings.map((spelling) => nearestName(spelling, names)).find(Boolean);
  const advice = meant ? `Did you mean ${meant}?` : 'Give it a row of its own, with "yes" under "Summon only".';
  refuse(`There is no animal "${name}" to summon. ${advice}`);
}

export function checkTag(tag: string, { species }: Game): void {
  if (species.some((each) => hasTag(each, tag))) return;
  const meant = nearestName(tag, ["other", "random", ...species.flatMap(({ tags = [] }) => tags)]);
  refuse(
    `No animal has the tag "${tag}". ${meant ? `Did you mean "${meant}"?` : 'Put it under "Tags", or take the word out.'}`,
  );
}
