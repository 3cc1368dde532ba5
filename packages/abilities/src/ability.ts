import { defineTrait, type Trait, type TraitUse } from "@war/core";
import { languageOf, type Language, type LanguageOptions } from "./language/language.ts";
import { numbersIn, traitsGivenIn, type Sentence } from "./language/match.ts";
import { aurasOf, reactionsOf, triggerOf } from "./language/meaning.ts";
import { knobAt } from "./language/numbers.ts";
import { print } from "./language/print.ts";
import { readSentences } from "./language/sentences.ts";
import { needsLevelOrTrait, needsShop } from "./needs.ts";

/** What patches and knobs call an animal's own ability. */
export const ABILITY = "Ability";

/**
 * An ability, written as the card would say it. It is used as a trait is, and its sentences are its description. Each of
 * its numbers is a knob, such as `Porcupine.Ability.damage`. See [the language](../../../docs/sheets.md#the-language).
 *
 * @throws {@link WarError} `invalid-trait` with the word at which reading stopped, and `too-large` for a text of over
 * 1,000 characters.
 *
 * @example
 * ```ts
 * import { Ability } from "@war/abilities";
 * import { Animal, Game, Registry, line } from "@war/core";
 *
 * class Porcupine extends Animal.with(Ability("When hurt, deal 1 damage to the attacker.")) {
 *   static readonly species = { name: "Porcupine", maxHp: 3, damage: 1 };
 * }
 *
 * const registry = new Registry().use({ name: "duel", rules: { ...line, teamSize: 1 }, animals: [Porcupine] });
 * const sharper = { animal: "Porcupine", traits: { Ability: { damage: 2 } } };
 * console.log(new Game({ registry, teams: [["Porcupine"], [sharper]] }).run().turns); // 1
 * ```
 */
export function Ability(text: string, options?: LanguageOptions): TraitUse {
  const language = languageOf(options);
  return abilityOf(readSentences(text, language), language);
}

/**
 * An ability with a name of its own, which any animal can be given, as an item is. List it in a plugin's `traits`.
 *
 * @throws {@link WarError} As {@link Ability} does.
 *
 * @example
 * ```ts
 * import { defineAbility } from "@war/abilities";
 * import { animals } from "@war/animals";
 * import { Registry, parseTrait } from "@war/core";
 *
 * const Bandage = defineAbility("Bandage", "When hurt, heal itself by 3, once.");
 * const registry = new Registry().use(animals, { name: "items", traits: [Bandage] });
 * console.log(parseTrait("Bandage:5", registry.traits).options); // { heal: 5 }
 * ```
 */
export function defineAbility(name: string, text: string, options?: LanguageOptions): Trait<Record<string, number>> {
  const language = languageOf(options);
  return traitOf(name, readSentences(text, language), language, false);
}

export function abilityOf(sentences: readonly Sentence[], language: Language): TraitUse {
  return traitOf(ABILITY, sentences, language, true)({});
}

function traitOf(
  name: string,
  sentences: readonly Sentence[],
  language: Language,
  inborn: boolean,
): Trait<Record<string, number>> {
  const numbers = numbersIn(sentences).flatMap(({ knob, values, range }) =>
    values.map((value, at) => ({ knob: knobAt(knob, at + 1), value, range })),
  );
  const shouldFire = (sentence: Sentence): boolean => {
    const { reaction, hook } = triggerOf(sentence, language) ?? {};
    return (reaction ?? hook) !== undefined && !needsShop(sentence, language) && !needsLevelOrTrait(sentence);
  };
  return defineTrait<Record<string, number>>({
    name,
    inborn,
    light: true,
    gives: traitsGivenIn(sentences),
    defaults: Object.fromEntries(numbers.map(({ knob, value }) => [knob, value])),
    ranges: Object.fromEntries(numbers.map(({ knob, range }) => [knob, range])),
    describe: (values, level) => sentences.map((sentence) => print(sentence, values, level)).join(" "),
    announces: (values) => sentences.filter(shouldFire).map((sentence) => print(sentence, values, 1)),
    auras: (values, level) => aurasOf(sentences, { language, values, level }),
    reactions: (values, level) => reactionsOf(sentences, { language, values, level }),
  });
}
