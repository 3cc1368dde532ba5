// Whether a game has the animals and tags that some sentences name.
import { nearestName, speciesOf, type Registry, type Species } from "@war/core";
import { hasTag } from "./language/gaps.ts";
import { languageOf } from "./language/language.ts";
import { textsIn, type Match, type Sentence } from "./language/match.ts";
import { doubt, readSentences } from "./language/sentences.ts";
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
  const language = languageOf({ phrases: registry.plugins.flatMap(({ phrases = [] }) => phrases) });
  const game = { others: registry, species: registry.animals.map(({ Class }) => speciesOf(Class)) };
  for (const check of checksOf(readSentences(text, language), game)) check();
}

/** Each throws if the game lacks something that the sentences name, or has what gives one of them a second meaning. */
export function checksOf(sentences: readonly Sentence[], game: Game): (() => void)[] {
  const makesSense = (rival: Match): boolean =>
    textsIn([rival], "name").every((name) => canSummon(name, game)) &&
    textsIn([rival], "tag").every((tag) => game.species.some((each) => hasTag(each, tag)));
  return [
    ...textsIn(sentences, "name").map((name) => () => checkSummon(name, game)),
    ...textsIn(sentences, "tag").map((tag) => () => checkTag(tag, game)),
    ...sentences.map((sentence) => () => {
      const rival = sentence.rivals.find(makesSense);
      if (rival) throw doubt(sentence, rival);
    }),
  ];
}

function canSummon(name: string, { others }: Game): boolean {
  return /\D/.test(name) && (others.findAnimal(name) ?? others.findAnimal(name.replace(/s$/i, ""))) !== undefined;
}

function checkSummon(name: string, game: Game): void {
  if (canSummon(name, game)) return;
  const bare = name.replace(/^an? /i, "");
  const spellings = [bare, bare.replace(/ies$/i, "y"), bare.replace(/ves$/i, "f"), bare.replace(/e?s$/i, "")];
  const names = game.species.map((each) => each.name);
  const meant = spellings.map((spelling) => nearestName(spelling, names)).find(Boolean);
  const advice = meant ? `Did you mean ${meant}?` : 'Give it a row of its own, with "yes" under "Summon only".';
  refuse(`There is no animal "${name}" to summon. ${advice}`);
}

function checkTag(tag: string, { species }: Game): void {
  if (species.some((each) => hasTag(each, tag))) return;
  const meant = nearestName(tag, ["other", "random", ...species.flatMap(({ tags = [] }) => tags)]);
  refuse(
    `No animal has the tag "${tag}". ${meant ? `Did you mean "${meant}"?` : 'Put it under "Tags", or take the word out.'}`,
  );
}
