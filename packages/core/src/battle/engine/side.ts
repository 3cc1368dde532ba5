import { refuseOtherCopy } from "../../brand.ts";
import { whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import { isAnimalClass, type Animal, type AnimalClass } from "../plugin-api/animal.ts";
import type { Battle } from "./battle.ts";
import { breedOf } from "./breed.ts";
import { Fighter } from "./fighter.ts";
import { announceSummon } from "./reactions.ts";
import { registeredName } from "./setup.ts";
import { spawn } from "./spawn.ts";
import { TEAM_SIZE, type Team, type TeamNumber } from "../plugin-api/team.ts";

/** The Position Rule for a set of positions given as bits, or −1 if the set is empty. */
function nearestPosition(positions: number, from: number): number {
  let best = -1;
  for (let position = 0; position < TEAM_SIZE; position++) {
    const closer = best < 0 || Math.abs(position - from) < Math.abs(best - from);
    if (closer && (positions >> position) & 1) best = position;
  }
  return best;
}

const NEAREST = Int8Array.from({ length: TEAM_SIZE << TEAM_SIZE }, (_, index) =>
  nearestPosition(Math.floor(index / TEAM_SIZE), index % TEAM_SIZE),
);

/** A team as the engine sees it. */
export class Side implements Team {
  readonly number: TeamNumber;
  readonly battle: Battle;
  /** Set by the battle, once both sides exist. */
  enemy: Side = this;
  readonly fighters: (Fighter | undefined)[] = [undefined, undefined, undefined, undefined, undefined];
  /** One bit for each position that holds a living animal. */
  alive = 0;
  /** For each special move, the positions of its family as bits. Forgotten when an animal joins or moves. */
  families: number[] | undefined = undefined;
  /** Whether a special move may yet fire. Families only shrink, until an animal joins. */
  mayMove = true;

  constructor(battle: Battle, number: TeamNumber) {
    this.battle = battle;
    this.number = number;
  }

  at(position: number): Animal | undefined {
    return position >= 0 && position < TEAM_SIZE ? this.fighters[position]?.animal : undefined;
  }

  living(): Animal[] {
    const animals: Animal[] = [];
    for (let position = 0; position < TEAM_SIZE; position++) {
      const fighter = this.fighters[position];
      if (fighter !== undefined && !fighter.isDead) animals.push(fighter.animal);
    }
    return animals;
  }

  nearest(position: number, filter?: (animal: Animal) => boolean): Animal | undefined {
    if (!Number.isFinite(position))
      throw new WarError("invalid-argument", `nearest takes a position, not ${show(position)}.`);
    let positions = this.alive;
    if (filter)
      for (const fighter of this.livingFighters()) if (!filter(fighter.animal)) positions &= ~(1 << fighter.position);
    return this.at(nearestPosition(positions, position));
  }

  summon<Class extends AnimalClass>(Class: Class, position: number): InstanceType<Class> | undefined {
    if (!isAnimalClass(Class)) {
      refuseOtherCopy(Class, show(Class));
      throw new WarError("invalid-argument", `summon takes an animal class, not ${show(Class)}.`);
    }
    const { battle } = this;
    const breed = breedOf(Class);
    const { maxHp, maxPerTeam } = breed;
    const { emoji } = breed.species;
    const name = registeredName(battle.registry, Class);
    battle.chain.step();
    if ((this.alive >> checkPosition("summon", position)) & 1) return undefined;
    if (this.livingFighters().filter((fighter) => fighter.name === name).length >= maxPerTeam) return undefined;

    const newcomer = this.place(new Fighter(breed, name, this, position, battle.roster.length, maxHp));
    spawn(newcomer);
    const species = { name, maxHp, ...(emoji && { emoji }) };
    battle.events?.emit({
      type: "summon",
      source: battle.source,
      target: newcomer.instance,
      team: this.number,
      position,
      species,
    });
    announceSummon(newcomer);
    return newcomer.animal as InstanceType<Class>;
  }

  swap(a: number, b: number): void {
    const { battle, fighters } = this;
    const [first, second] = [fighters[checkPosition("swap", a)], fighters[checkPosition("swap", b)]];
    battle.chain.step();
    if (a === b) return;
    [fighters[a], fighters[b]] = [second, first];
    this.families = undefined;
    if (first) first.position = b;
    if (second) second.position = a;
    this.alive = this.livingFighters().reduce((bits, { position }) => bits | (1 << position), 0);
    battle.events?.emit({ type: "swap", source: battle.source, team: this.number, positions: [a, b] });
  }

  place(fighter: Fighter): Fighter {
    this.fighters[fighter.position] = fighter;
    this.battle.roster[fighter.instance] = fighter;
    this.families = undefined;
    this.mayMove = true;
    this.alive |= 1 << fighter.position;
    if (fighter.breed.reacts) this.battle.reacts = true;
    return fighter;
  }

  livingFighters(): Fighter[] {
    return this.fighters.filter((fighter): fighter is Fighter => fighter?.isDead === false);
  }

  nearestFighter(position: number): Fighter | undefined {
    return this.alive === 0 ? undefined : this.fighters[NEAREST[this.alive * TEAM_SIZE + position] ?? 0];
  }
}

function checkPosition(method: string, position: number): number {
  return whole("invalid-argument", `The position in ${method}`, position, 0, TEAM_SIZE - 1);
}
