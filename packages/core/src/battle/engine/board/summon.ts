// Animals that join a battle after it has begun, or come back to it.
import { refuseOtherCopy } from "../../../brand.ts";
import { whole } from "../../../checks.ts";
import { WarError, within } from "../../../errors.ts";
import { show } from "../../../text.ts";
import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import type { SummonChanges } from "../../plugin-api/changes.ts";
import type { Unit } from "../../plugin-api/unit.ts";
import { refreshAuras } from "./auras.ts";
import { Fighter } from "./fighter.ts";
import { HeldEvents, type EventSink } from "./held-events.ts";
import { gainHp } from "../actions/hp.ts";
import { fighterOf, isAnimalClass, isUnit } from "../classes/link.ts";
import { pushBackIn, pushIn } from "./ranks.ts";
import { reactToSummon } from "../timing/reactions.ts";
import { SUMMON_KEYS, type Ruleset, type Entrant } from "../setup/ruleset.ts";
import type { Side } from "./side.ts";
import { spawn } from "../classes/spawn.ts";
import { removeStatus } from "../actions/status-list.ts";

export function summon(
  side: Side,
  kind: AnimalClass | Unit | string,
  wanted: number,
  changes?: SummonChanges,
): Animal | undefined {
  const { battle, isLine } = side;
  const plain = entrantOf(battle.ruleset, kind);
  const entrant = changes
    ? within(`The summon of ${plain.name}`, () => battle.ruleset.changed(plain, changes, SUMMON_KEYS))
    : plain;
  battle.limits.step();
  // The dead at the back of a full line are at a position past its end.
  side.checkPosition("summon", wanted, isLine ? side.size : side.size - 1);
  if (!hasRoom(side, wanted) || hasAllItMay(side, entrant)) return undefined;

  const position = isLine ? Math.min(wanted, side.length) : wanted;
  const kit = entrant.breed.kit.lacking(changes?.without);
  const newcomer = new Fighter(entrant, side, position, battle.fighters.length, kit);
  if (isLine) pushIn(newcomer, deadAt(side, wanted));
  side.place(newcomer);
  if (battle.events) spawnAndTell(newcomer, battle.events);
  else spawn(newcomer);
  if (battle.hasAuras) refreshAuras(battle);
  reactToSummon(newcomer);
  return newcomer.animal;
}

function entrantOf(ruleset: Ruleset, kind: unknown): Entrant {
  if (typeof kind === "string") return ruleset.summonedByName(kind);
  if (isAnimalClass(kind)) return ruleset.summoned(kind);
  if (isUnit(kind)) return fighterOf(kind as Animal).plain;
  refuseOtherCopy(kind, show(kind));
  throw new WarError("invalid-argument", `summon takes an animal, its class or its name, not ${show(kind)}.`);
}

/** The dead animal that a summon at this position is for: the one that the summoner mourns, or else the summoner. */
function deadAt({ battle, fallen }: Side, position: number): Fighter | undefined {
  const { actor } = battle.chain;
  const meant = actor?.mourned ?? actor?.animal;
  return fallen.find((dead) => dead.animal === meant && dead.position === position);
}

function hasRoom(side: Side, position: number): boolean {
  return side.isLine ? side.length < side.size : !side.fighters[position]?.isStanding;
}

/** A listener hears of the summon once the animal exists, and only then of what its constructor did. */
function spawnAndTell(newcomer: Fighter, events: EventSink): void {
  const { battle, side, breed, position, instance: target, hp, maxHp } = newcomer;
  const entry = {
    team: side.number,
    position,
    species: breed.summary(newcomer, newcomer.kit),
    ...(hp < maxHp && { hp }),
    ...(side.isLine && { pushesIn: true }),
  };
  const held = (battle.events = new HeldEvents(battle));
  try {
    spawn(newcomer);
  } finally {
    battle.events = events;
  }
  events.emit({ type: "summon", source: battle.source, target, ...entry });
  held.passTo(events);
}

export function revive(fighter: Fighter, hp: number): boolean {
  const { side, battle, position } = fighter;
  whole("invalid-amount", "The HP in revive", hp, 1);
  battle.limits.step();
  const hasPlace = side.isLine ? hasRoom(side, position) : side.fighters[position] === fighter;
  if (fighter.isStanding || !hasPlace || hasAllItMay(side, fighter)) return false;
  // While its onDeath runs it still bears the statuses that it died with, and a boost would decide its new HP.
  for (const status of fighter.statuses) removeStatus(fighter, status);
  if (side.isLine) pushBackIn(fighter);
  side.markAlive(fighter);
  gainHp(fighter, hp);
  if (battle.hasAuras) refreshAuras(battle);
  return true;
}

/** Whether the team has as many of this kind alive as it may. */
function hasAllItMay(side: Side, { name, breed }: Pick<Entrant, "name" | "breed">): boolean {
  return (
    breed.maxPerTeam < side.size &&
    side.livingFighters().filter((ally) => ally.name === name).length >= breed.maxPerTeam
  );
}
