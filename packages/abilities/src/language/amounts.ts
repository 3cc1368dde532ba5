import { lastDamageOf, type Unit } from "@war/core";
import { choices, define, defineAmount, type Gaps } from "./phrase.ts";
import { members } from "./targets.ts";

type Counted = Gaps<"{tag}">;

export const AMOUNTS = [
  defineAmount("its damage", lastDamageOf),
  defineAmount("its HP", (self) => self.hp),
  defineAmount("their damage", (_self, _gaps, _other, target) => lastDamageOf(target)),
  defineAmount("their HP", (_self, _gaps, _other, target) => target.hp),
  defineAmount("the damage of {one}", (_, { one }) => one.damage),
  defineAmount("the HP of {one}", (_, { one }) => one.hp),
  defineAmount("{percent}% of {amount}", (_, { percent, amount }) => Math.floor((percent * amount) / 100)),
  // These multiply the numbers before them.
  ...choices("each", ""),
  define("each", "for each {tag} ally {filters}", (self: Unit, { fits }: Counted) => members(self.allies, fits).length),
  define(
    "each",
    "for each other {tag} ally {filters}",
    (self: Unit, { fits }: Counted) => members(self.allies, fits, self).length,
  ),
  define(
    "each",
    "for each {tag} enemy {filters}",
    (self: Unit, { fits }: Counted) => members(self.enemies, fits).length,
    { only: "a battle" },
  ),
];
