import { allyAhead } from "@war/core";
import { defineCondition, defineLimit, onlyIn } from "./phrase.ts";
import { members } from "./targets.ts";

export const CONDITIONS = [
  defineCondition("if it is alone", (self) => self.allies.living().every((ally) => ally === self)),
  defineCondition("if it is in front", (self) => allyAhead(self) === undefined),
  defineCondition("if it has less than {below} HP", (self, { below }) => self.hp < below),
  defineCondition("if it survives", (self) => !self.isDead),
  defineCondition(
    "if there is an {tag} ally {filters}",
    (self, { fits }) => members(self.allies, fits, self).length > 0,
  ),
  ...onlyIn(
    "a battle",
    defineCondition("if there is an {tag} enemy {filters}", (self, { fits }) => members(self.enemies, fits).length > 0),
  ),
  // A sure thing rolls no dice, so its battles stay exact.
  defineCondition(
    "{chance}% of the time",
    (self, { chance }) => chance === 100 || (chance > 0 && self.random.chance(chance, 100)),
  ),
];

export const LIMITS = [defineLimit("once", () => 1), defineLimit("up to {times} time|times", ({ times }) => times)];
