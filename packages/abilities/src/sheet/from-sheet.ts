import {
  checkOptions,
  defineAnimal,
  defineItem,
  parseTrait,
  Registry,
  speciesOf,
  type Animal,
  type AnimalClass,
  type Family,
  type Plugin,
  type TraitUse,
} from "@war/core";
import { ABILITY, abilityOf } from "../ability.ts";
import { checksOf } from "../check-ability.ts";
import { READY_MADE } from "../keywords.ts";
import { hasTag } from "../language/gaps.ts";
import { languageOf, type Language, type LanguageOptions } from "../language/language.ts";
import { matchesIn, type Match } from "../language/match.ts";
import { needsShop } from "../needs.ts";
import { readCards, traitKey, type Card } from "./cards.ts";
import { TIER } from "./other-columns.ts";
import { inSheet, Problems, refuse, RETITLE } from "./problems.ts";
import { checkListEnd } from "./strays.ts";
import { readTable } from "./table.ts";

/** What {@link fromSheet} and {@link patchSheet} take. */
export interface SheetOptions extends LanguageOptions {
  /** What errors call the sheet, and the plugin's name. The default is `"the sheet"`. */
  readonly name?: string;
  /** Traits that its Traits column may name, besides those of the plugins that it is used with. */
  readonly traits?: readonly Family[];
}

/**
 * Reads a roster from the text of a spreadsheet, with one animal or item to a row, and gives it as a plugin. Another plugin gives
 * the rules. See [Cards in a spreadsheet](../../../../docs/sheets.md).
 *
 * @throws {@link WarError} `invalid-file` with the row and column of every bad cell, and `too-large` for over 5,000
 * animals or 2,000,000 characters. A summon, a tag or a trait that no plugin brings is refused by `Registry.use`.
 *
 * @example
 * ```ts
 * import { fromSheet } from "@war/abilities";
 * import { Game, Registry, line } from "@war/core";
 *
 * const cards = fromSheet(`Name,Damage,HP,Ability
 * Ram,2,2,
 * Ewe,1,1,"On death, summon Ram in its place."`);
 *
 * const registry = new Registry().use(cards, { name: "rules", rules: { ...line, teamSize: 1 } });
 * console.log(new Game({ registry, teams: [["Ewe"], ["Ram"]] }).run().turns); // 2
 * ```
 */
export function fromSheet(text: string, options: SheetOptions = {}): Plugin {
  checkOptions("fromSheet", options, ["name", "traits", "phrases"]);
  const language = languageOf(options);
  const { name = "the sheet", traits = [] } = options;
  return inSheet(name, () => {
    const table = readTable(text);
    const problems = new Problems(table);
    const cards = readCards(table, problems, language).filter(({ species }) => species.name);
    checkTiers(cards, problems);
    const classes = cards.map(({ row, species, sentences }) =>
      (row.isItem ? defineItem : defineAnimal)(
        species,
        ...(sentences.length > 0 ? [abilityOf(sentences, language)] : []),
      ),
    );
    const animals = classes.filter((_, at) => !cards[at]?.row.isItem);
    const items = classes.filter((_, at) => cards[at]?.row.isItem);
    const linkTo = (others: Registry, found: Problems, toLink = cards): AnimalClass[] => {
      const game = {
        others,
        traits: [...others.traits, ...traits].filter(
          ({ name, readyMade }) =>
            !readyMade || !traits.some((own) => traitKey(own.name) === traitKey(name) && !own.readyMade),
        ),
        species: others.animals.map(({ Class }) => speciesOf(Class)),
      };
      const linked = toLink.flatMap((card, at) => link(card, classes[at] as AnimalClass, game, found));
      // The other plugins know this sheet's items only as they were before they had their traits.
      const withItems = { ...game, items: [...linked, ...others.items.map(({ Class }) => Class)] };
      for (const { row, sentences } of toLink)
        for (const check of checksOf(sentences, withItems)) found.read(row, "ability", check);
      return linked;
    };
    // A sheet that is refused anyway is linked to itself alone, so that one go shows all that may be wrong. Its traits
    // are only remarked on, since they may come from other plugins.
    if (problems.count > 0) {
      const withoutTraits = cards.map((card) => ({ ...card, traits: [] }));
      linkTo(new Registry().use({ name, animals, items, traits: READY_MADE }), problems, withoutTraits);
      problems.throwIfAny(remarksOnTraits(cards, [...traits, ...READY_MADE]));
    }
    const named = (note: string): string => `In ${name}: ${note}`;
    const places = cards.flatMap(({ row }) => (row.isItem ? [] : `row ${row.number}`));
    const linkOrRefuse = (others: Registry): AnimalClass[] => {
      const found = new Problems(table);
      const linked = linkTo(others, found);
      found.throwIfAny();
      return linked;
    };
    return {
      name,
      animals,
      items,
      traits: READY_MADE,
      notes: table.notes.map(named),
      notesOn: ({ rules }) => (rules.shop ? [] : notesOnShop(cards, language).map(named)),
      places,
      link: (others) => inSheet(name, () => linkOrRefuse(others)),
    };
  });
}

function remarksOnTraits(cards: readonly Card[], known: readonly Family[]): string[] {
  const named = [...new Set(cards.flatMap(({ traits }) => traits))];
  const unknown = named.filter((item) => !known.some(({ name }) => traitKey(name) === traitKey(item)));
  const shown = unknown.slice(0, 20).map((item) => item.slice(0, 40));
  return unknown.length > 0 ? [`Column Traits: a plugin must list ${shown.join(", ")}. ${RETITLE}`] : [];
}

interface Game {
  readonly others: Registry;
  readonly traits: readonly Family[];
  readonly species: readonly ReturnType<typeof speciesOf>[];
}

/** A card's class with its traits, if it has any. */
function link({ row, traits }: Card, Class: AnimalClass, game: Game, problems: Problems): AnimalClass[] {
  checkLists(row, game, problems);
  if (row.isItem) problems.read(row, "name", (name) => checkItemName(name, game));
  const withTraits = (): unknown =>
    (Class as unknown as typeof Animal).with(...traits.map((trait) => readTrait(trait, game)));
  const Linked = traits.length > 0 && problems.read(row, "traits", withTraits);
  return Linked ? [Linked as AnimalClass] : [];
}

/** An item is held as a trait is, so another trait of its name would hide it. */
function checkItemName(name: string, { others }: Game): void {
  const rivals = others.traits.filter(({ item, readyMade }) => !item && !readyMade).map((trait) => trait.name);
  if ([ABILITY, ...rivals].some((rival) => traitKey(rival) === traitKey(name)))
    refuse(`${name} is the name of a trait. Give the item another.`);
}

function readTrait(text: string, { traits }: Game): TraitUse {
  const use = parseTrait(text, traits);
  const { name, item } = use.trait;
  if (item)
    refuse(`${name} is an item. Give it in a line-up, with +${name}, or write "At the start, give ${name} to itself."`);
  return use;
}

/** A tier that is no whole number is the designer's own, unless a sentence chooses by tier. */
function checkTiers(cards: readonly Card[], problems: Problems): void {
  const asker = cards.find(({ sentences }) => sentences.some(choosesByTier));
  if (!asker) return;
  for (const { row } of cards.filter(({ row }) => !row.isItem && row.tier === undefined)) {
    const [title, text] = Object.entries(row.own).find(([each]) => TIER.test(each)) ?? [];
    const reason = `${asker.species.name}'s ability chooses by tier`;
    if (text)
      problems.check(row, () =>
        refuse(`Its ${title}, "${text.slice(0, 40)}", must be a whole number from 1, since ${reason}.`),
      );
  }
}

function choosesByTier(sentence: Match): boolean {
  return matchesIn(sentence).some(({ words }) => words === "of tier {tier}");
}

function notesOnShop(cards: readonly Card[], language: Language): string[] {
  const names = cards
    .filter(({ sentences }) => sentences.some((each) => needsShop(each, language)))
    .map(({ species }) => species.name);
  return names.length > 0
    ? [`There is no shop, so sentences about one never fire on these cards: ${names.join(", ")}.`]
    : [];
}

/** Any word may be a tag, so one is known by its use elsewhere, or by a space that the list's own cell lacks. */
function checkLists(row: Card["row"], { traits, species }: Game, problems: Problems): void {
  problems.check(
    row,
    () => checkListEnd(row, "traits", ({ text }) => traits.some(({ name }) => traitKey(name) === traitKey(text))),
    "traits",
  );
  problems.check(
    row,
    () =>
      checkListEnd(
        row,
        "tags",
        ({ text, isSpaced }, list) =>
          (isSpaced && !list.isSpaced && /^\p{L}+(?:[- ]\p{L}+)?$/u.test(text)) ||
          (text !== list.text && species.some((each) => hasTag(each, text))),
      ),
    "tags",
  );
}
