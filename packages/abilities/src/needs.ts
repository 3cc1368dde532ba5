// What a sentence needs before it can fire, beyond a battle of plain animals.
import { matchesIn, numbersIn, type Match } from "./language/match.ts";
import { SHOP } from "./language/shop.ts";

/** Whether its event or its condition is one of the shop's. */
export function needsShop(sentence: Match): boolean {
  return matchesIn(sentence).some(
    ({ kind, words }) => (kind === "event" || kind === "condition") && SHOP.some((each) => each.words === words),
  );
}

/** Whether it turns on a level, or on a trait that a line-up or another card may bring. */
export function needsLevelOrTrait(sentence: Match): boolean {
  return (
    numbersIn([sentence]).some(({ values }) => values.length > 1) ||
    matchesIn(sentence).some(({ words }) => /^of level |(?:^with|loses) \{trait\}/.test(words))
  );
}
