import { refuseOtherCopy } from "../../brand.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import type { Animal, AnimalClass } from "../plugin-api/animal.ts";
import { Fighter } from "./fighter.ts";
import { HeldEvents, type EventSink } from "./held-events.ts";
import { isAnimalClass } from "./link.ts";
import { reactToSummon } from "./reactions.ts";
import type { Side } from "./side.ts";
import { spawn } from "./spawn.ts";

export function summon(side: Side, Class: AnimalClass, position: number): Animal | undefined {
  if (!isAnimalClass(Class)) {
    refuseOtherCopy(Class, show(Class));
    throw new WarError("invalid-argument", `summon takes an animal class, not ${show(Class)}.`);
  }
  const { battle } = side;
  const kind = battle.ruleset.summoned(Class);
  const { name, breed } = kind;
  battle.chain.step();
  if (side.fighters[side.checkPosition("summon", position)]?.isDead === false) return undefined;
  if (side.livingFighters().filter((fighter) => fighter.name === name).length >= breed.maxPerTeam) return undefined;

  const newcomer = side.place(new Fighter(kind, side, position, battle.fighters.length));
  if (battle.events) spawnAndTell(newcomer, battle.events);
  else spawn(newcomer);
  reactToSummon(newcomer);
  return newcomer.animal;
}

/** A listener hears of the summon once the animal exists, and only then of what its constructor did. */
function spawnAndTell(newcomer: Fighter, events: EventSink): void {
  const { battle, side, breed, position, instance: target } = newcomer;
  const species = breed.summary(newcomer);
  const held = (battle.events = new HeldEvents());
  try {
    spawn(newcomer);
  } finally {
    battle.events = events;
  }
  events.emit({ type: "summon", source: battle.source, target, team: side.number, position, species });
  held.passTo(events);
}
