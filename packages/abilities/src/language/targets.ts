import type { Animal } from "@war/core";
import type { Gaps, Phrase, Target } from "./phrase.ts";

type Filter = Gaps["hasTag"];
type Group = (self: Animal, hasTag: Filter) => Animal[];

const NOBODY: readonly Animal[] = [];

/** The test of a phrase with no tag. */
export const anyone: Filter = () => true;

const allies: Group = (self, hasTag) =>
  hasTag === anyone ? self.allies.living() : self.allies.living().filter(hasTag);
const otherAllies: Group = (self, hasTag) => self.allies.living().filter((ally) => ally !== self && hasTag(ally));
const enemies: Group = (self) => self.enemies.living();

function only(animal: Animal | undefined): readonly Animal[] {
  return animal === undefined || animal.isDead ? NOBODY : [animal];
}

function ahead(self: Animal, hasTag: Filter): Animal | undefined {
  return self.allies.living().findLast((ally) => ally.position < self.position && hasTag(ally));
}

/** In a line, the one that took a dead animal's position is behind it. */
function behind(self: Animal, hasTag: Filter): Animal | undefined {
  const from = self.position + (self.isDead && self.allies.isLine ? 0 : 1);
  return self.allies.living().find((ally) => ally.position >= from && hasTag(ally));
}

/** With no choice to make it rolls no dice, so that the battle stays exact. */
function atRandom(self: Animal, animals: Animal[], count: number): Animal[] {
  if (animals.length <= count) return animals;
  if (count === 1) return [self.random.pick(animals) as Animal];
  return Array.from({ length: count }, () => animals.splice(self.random.int(animals.length), 1)[0] as Animal);
}

function target(words: string, choose: (self: Animal, hasTag: Filter) => readonly Animal[]): Phrase<Target> {
  return {
    words,
    means:
      ({ hasTag }) =>
      (self) =>
        choose(self, hasTag),
  };
}

/** The phrases that allies and enemies share. `others` never holds the animal itself. */
function among(one: string, many: string, all: Group, others: Group): Phrase<Target>[] {
  const random: Phrase<Target>["means"] =
    ({ hasTag, numbers: { targets = 1 } }) =>
    (self) =>
      atRandom(self, others(self, hasTag), targets);
  const extreme = (end: string, sign: number, word: string, stat: "hp" | "damage"): Phrase<Target> => ({
    ...target(`the ${one} with the ${end} ${word}`, (self, hasTag) =>
      only(
        others(self, hasTag).reduce<Animal | undefined>(
          (best, each) => (best && sign * (each[stat] - best[stat]) <= 0 ? best : each),
          undefined,
        ),
      ),
    ),
    needs: "a moment",
  });
  return [
    target(`all ${one.replace(/\w+$/, many)}`, all),
    target(`the first ${one}`, (self, hasTag) => only(all(self, hasTag)[0])),
    target(`the last ${one}`, (self, hasTag) => only(all(self, hasTag).at(-1))),
    { words: `a random ${one}`, means: random, needs: "dice" },
    { words: `{targets} random ${one}|${many}`, means: random, needs: "dice" },
    extreme("most", 1, "HP", "hp"),
    extreme("least", -1, "HP", "hp"),
    extreme("most", 1, "damage", "damage"),
    extreme("least", -1, "damage", "damage"),
  ];
}

export const TARGETS: readonly Phrase<Target>[] = [
  target("itself", only),
  { words: "the attacker", means: () => (_, attacker) => only(attacker), needs: "the attacker" },
  {
    words: "that {tag} ally",
    means:
      ({ hasTag }) =>
      (self, ally = self) =>
        hasTag(ally) ? only(ally) : NOBODY,
    needs: "that ally",
  },
  target("all other {tag} allies", otherAllies),
  target("everyone", (self) => self.allies.living().concat(self.enemies.living())),
  target("the {tag} ally ahead", (self, hasTag) => only(ahead(self, hasTag))),
  target("the {tag} ally behind", (self, hasTag) => only(behind(self, hasTag))),
  target("its neighbours", (self, hasTag) => only(ahead(self, hasTag)).concat(only(behind(self, hasTag)))),
  target("the one ahead", (self, hasTag) => only(ahead(self, hasTag) ?? self.enemies.living()[0])),
  ...among("{tag} ally", "allies", allies, otherAllies),
  ...among("enemy", "enemies", enemies, enemies),
];

/** Everyone that any of the targets chooses, each once. */
export function together(targets: readonly Target[]): Target {
  const [first] = targets;
  return first && targets.length === 1
    ? first
    : (self, other) => [...new Set(targets.flatMap((each) => each(self, other)))];
}
