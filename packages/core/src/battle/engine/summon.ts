// Animals that join a battle after it has begun, or come back to it.
import { refuseOtherCopy } from "../../brand.ts";
import { whole } from "../../checks.ts";
import { WarError, within } from "../../errors.ts";
import { show } from "../../text.ts";
import type { Animal, AnimalClass } from "../plugin-api/animal.ts";
import type { UnitChanges } from "../plugin-api/changes.ts";
import { Fighter } from "./fighter.ts";
import { HeldEvents, type EventSink } from "./held-events.ts";
import { gainHp } from "./hp.ts";
import { isAnimalClass } from "./link.ts";
import { reactToSummon } from "./reactions.ts";
import type { Unit } from "./ruleset.ts";
import type { Side } from "./side.ts";
import { spawn } from "./spawn.ts";
import { removeStatus } from "./status-list.ts";

export function summon(side: Side, Class: AnimalClass, position: number, changes?: UnitChanges): Animal | undefined {
  if (!isAnimalClass(Class)) {
    refuseOtherCopy(Class, show(Class));
    throw new WarError("invalid-argument", `summon takes an animal class, not ${show(Class)}.`);
  }
  const { battle } = side;
  const plain = battle.ruleset.summoned(Class);
  const unit = changes ? within(`The summon of ${plain.name}`, () => battle.ruleset.changed(plain, changes)) : plain;
  battle.chain.step();
  if (side.fighters[side.checkPosition("summon", position)]?.isDead === false || isFull(side, unit)) return undefined;

  const newcomer = side.place(new Fighter(unit, side, position, battle.fighters.length));
  if (battle.events) spawnAndTell(newcomer, battle.events);
  else spawn(newcomer);
  reactToSummon(newcomer);
  return newcomer.animal;
}

/** A listener hears of the summon once the animal exists, and only then of what its constructor did. */
function spawnAndTell(newcomer: Fighter, events: EventSink): void {
  const { battle, side, breed, position, instance: target, hp, maxHp } = newcomer;
  const entry = { team: side.number, position, species: breed.summary(newcomer), ...(hp < maxHp && { hp }) };
  const held = (battle.events = new HeldEvents());
  try {
    spawn(newcomer);
  } finally {
    battle.events = events;
  }
  events.emit({ type: "summon", source: battle.source, target, ...entry });
  held.passTo(events);
}

export function revive(side: Side, fighter: Fighter, hp: number): boolean {
  if (fighter.side !== side)
    throw new WarError(
      "invalid-argument",
      `revive takes an animal of team ${side.number}, which this ${fighter.name} is not.`,
    );
  whole("invalid-amount", "The HP in revive", hp, 1);
  side.battle.chain.step();
  if (!fighter.isDead || side.fighters[fighter.position] !== fighter || isFull(side, fighter)) return false;
  // While its onDeath runs it still bears the statuses that it died with, and a boost would decide its new HP.
  for (const status of fighter.statuses) removeStatus(fighter, status);
  side.markAlive(fighter);
  gainHp(fighter, hp);
  return true;
}

/** Whether the team has as many of this kind alive as it may. */
function isFull(side: Side, { name, breed }: Pick<Unit, "name" | "breed">): boolean {
  return (
    breed.maxPerTeam < side.size &&
    side.livingFighters().filter((ally) => ally.name === name).length >= breed.maxPerTeam
  );
}
