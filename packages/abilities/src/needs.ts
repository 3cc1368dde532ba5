// What a sentence needs before it can fire, beyond a battle of plain animals.
import { matchesIn, numbersIn, type Match } from "./language/match.ts";
import type { Language } from "./language/language.ts";
import { triggerOf } from "./language/meaning.ts";

export function needsShop(sentence: Match, language: Language): boolean {
  return triggerOf(sentence, language)?.only === "the shop";
}

/** Whether it turns on a level, or on a trait that a line-up or another card may bring. */
export function needsLevelOrTrait(sentence: Match): boolean {
  return (
    numbersIn([sentence]).some(({ values }) => values.length > 1) ||
    matchesIn(sentence).some(({ words }) => /^of level |(?:^with|loses) \{trait\}/.test(words))
  );
}
