import { refuseOtherCopy } from "../../brand.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import type { Animal, AnimalClass } from "../plugin-api/animal.ts";
import { breedOf } from "./breed.ts";
import { Fighter } from "./fighter.ts";
import { isAnimalClass } from "./link.ts";
import { reactToSummon } from "./reactions.ts";
import { registeredName } from "./setup.ts";
import type { Side } from "./side.ts";
import { spawn } from "./spawn.ts";

export function summon(side: Side, Class: AnimalClass, position: number): Animal | undefined {
  if (!isAnimalClass(Class)) {
    refuseOtherCopy(Class, show(Class));
    throw new WarError("invalid-argument", `summon takes an animal class, not ${show(Class)}.`);
  }
  const { battle } = side;
  const breed = breedOf(Class);
  battle.chain.step();
  if (side.fighters[side.checkPosition("summon", position)]?.isDead === false) return undefined;
  const name = registeredName(battle.registry, Class);
  if (side.livingFighters().filter((fighter) => fighter.name === name).length >= breed.maxPerTeam) return undefined;

  const { maxHp, species } = breed;
  const newcomer = side.place(new Fighter(breed, name, side, position, battle.roster.length, maxHp));
  spawn(newcomer);
  battle.events?.emit({
    type: "summon",
    source: battle.source,
    target: newcomer.instance,
    team: side.number,
    position,
    species: { name, maxHp, ...(species.emoji && { emoji: species.emoji }) },
  });
  reactToSummon(newcomer);
  return newcomer.animal;
}
