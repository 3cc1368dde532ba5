// What cards say of the time between battles.
import { choices, defineCondition, defineEffect, defineEvent, defineTarget, onlyIn, type Entry } from "./phrase.ts";

const ALLY = { offers: "that ally" } as const;

export const SHOP: readonly Entry[] = [
  defineEvent("at the start of shopping", "onShopStart"),
  defineEvent("at the end of shopping", "onShopEnd"),
  defineEvent("when bought", "onBought"),
  defineEvent("when sold", "onSold"),
  defineEvent("when it levels up", "onLevelUp"),
  defineEvent("when given an item", "onGivenItem"),
  defineEvent("when an {tag} ally {filters} is bought", "onAllyBought", ALLY),
  defineEvent("when an {tag} ally {filters} is sold", "onAllySold", ALLY),
  defineEvent("when an {tag} ally {filters} levels up", "onAllyLevelUp", ALLY),
  defineEvent("when an {tag} ally {filters} is given an item", "onAllyGivenItem", ALLY),
  ...onlyIn(
    "the shop",
    defineCondition("if it lost the last battle", (self) => self.allies.shop?.lostLastBattle === true),
    defineTarget("the offers", (self) => self.allies.shop?.offers),
    defineEffect("gain {gold} gold", (_, self, { gold }) => self.allies.shop?.gain(gold)),
  ),
  ...choices("lasting", ""),
  { kind: "lasting", words: "for one battle", sets: { lasts: "battle" } },
  { kind: "lasting", words: "for good", sets: { lasts: "run" } },
];
