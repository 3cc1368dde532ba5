// Whether a game has the animals, tags and traits that some sentences name.
import {
  nearestName,
  singularsOf,
  speciesOf,
  traitsOf,
  type AnimalClass,
  type Family,
  type Registry,
  type Species,
} from "@war/core";
import { hasTag, isOfKind } from "./language/gaps.ts";
import { languageOf } from "./language/language.ts";
import { ownTextsIn, textsIn, type Match, type Sentence } from "./language/match.ts";
import { doubt, readSentences } from "./language/sentences.ts";
import { inDigits } from "./language/shorthand.ts";
import { refuse } from "./sheet/problems.ts";

interface Game {
  readonly others: Registry;
  readonly species: readonly Species[];
  /** Of two with one name, the earlier counts. */
  readonly items: readonly AnimalClass[];
}

/**
 * Checks an ability against a game, for an editor. {@link Ability} alone cannot know whether what it summons exists.
 *
 * @throws {@link WarError} As {@link Ability} does, and `invalid-file` for a summon, a tag or a trait that the
 * registry lacks, or a trait that cannot be given.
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
  const game = {
    others: registry,
    species: registry.animals.map(({ Class }) => speciesOf(Class)),
    items: registry.items.map(({ Class }) => Class),
  };
  for (const check of checksOf(readSentences(text, language), game)) check();
}

/** Each throws if the game lacks something that the sentences name, or has what gives one of them a second meaning. */
export function checksOf(sentences: readonly Sentence[], game: Game): (() => void)[] {
  const makesSense = (rival: Match): boolean =>
    textsIn([rival], "name").every((name) => canSummon(name, game)) &&
    textsIn([rival], "trait").every((name) => findTrait(name, game)) &&
    textsIn([rival], "tag").every((tag) => game.species.some((each) => hasTag(each, tag))) &&
    textsIn([rival], "kind").every((kind) => game.species.some((each) => isOfKind(each, kind)));
  const summoned = ownTextsIn(sentences, "name", ({ kind }) => kind === "newcomers");
  const gifts = ownTextsIn(sentences, "trait", ({ words }) => words.startsWith("give {trait}"));
  return [
    ...textsIn(sentences, "name").map((name) => () => checkAnimal(name, summoned.includes(name), game)),
    ...textsIn(sentences, "tag").map((tag) => () => checkTag(tag, hasTag, game)),
    ...textsIn(sentences, "kind").map((kind) => () => checkTag(kind, isOfKind, game)),
    ...textsIn(sentences, "trait").map((name) => () => checkTrait(name, game)),
    ...gifts.map((name) => () => checkGift(name, game)),
    ...sentences.map((sentence) => () => {
      const rival = sentence.rivals.find(makesSense);
      if (rival) throw doubt(sentence, rival);
    }),
  ];
}

function canSummon(name: string, { others }: Game): boolean {
  return /\D/.test(name) && singularsOf(name).some((each) => others.findAnimal(each));
}

function findTrait(name: string, { others }: Game): Family | undefined {
  return others.traits.find((trait) => trait.name.toLowerCase() === name.toLowerCase());
}

function checkTrait(name: string, game: Game): void {
  if (findTrait(name, game)) return;
  const meant = nearestName(
    name,
    game.others.traits.map((trait) => trait.name),
  );
  refuse(
    `There is no item or keyword "${name}". ${meant ? `Did you mean ${meant}?` : 'In a sheet, give an item a row of its own, with "Item" under "Kind".'}`,
  );
}

function checkGift(name: string, game: Game): void {
  const given = findTrait(name, game);
  if (!given) return;
  const Item = given.item && game.items.find((each) => speciesOf(each).name === given.name);
  const { plugins, rules } = game.others;
  // Until a plugin sets rules, a later one may still bring a turn that has a use for the trait.
  const hasRules = plugins.some((plugin) => plugin.rules);
  for (const trait of Item ? traitsOf(Item).map((held) => held.trait) : [given]) {
    if (trait.isMixin)
      refuse(`${trait.name} is a mixin, so a sentence cannot give it. Put it under "Traits", or in a line-up.`);
    const problem = hasRules && trait.refuses?.(rules);
    if (problem) refuse(problem);
  }
  if (Object.keys(given.ranges).some((key) => !(key in given.defaults)))
    refuse(`${given.name} needs a number, so a sentence cannot give it. Put it under "Traits", or in a line-up.`);
}

function checkAnimal(name: string, isSummoned: boolean, game: Game): void {
  if (canSummon(name, game)) return;
  const spellings = singularsOf(name);
  const item = spellings.map((each) => findTrait(each, game)).find((trait) => trait?.item)?.name;
  if (item)
    refuse(`${item} is an item, not an animal. Write "${isSummoned ? `give ${item} to …` : `without ${item}`}".`);
  const names = game.species.map((each) => each.name);
  const meant = spellings.map((spelling) => nearestName(spelling, names)).find(Boolean);
  if (isSummoned && inDigits(name) !== name) refuse(`Write the number in digits: "${inDigits(name)}".`);
  const row = `In a sheet, give it a row of its own${isSummoned ? ', with "yes" under "Summon only"' : ""}.`;
  refuse(`There is no animal "${name}"${isSummoned ? " to summon" : ""}. ${meant ? `Did you mean ${meant}?` : row}`);
}

function checkTag(tag: string, fits: typeof hasTag, { species }: Game): void {
  if (species.some((each) => fits(each, tag))) return;
  const meant = nearestName(tag, ["other", "random", ...species.flatMap(({ tags = [] }) => tags)]);
  refuse(
    `No animal has the tag "${tag}". ${meant ? `Did you mean "${meant}"?` : 'Put it under "Tags", or take the word out.'}`,
  );
}
