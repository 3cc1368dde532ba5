import { whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import type { Animal, AnimalClass } from "../plugin-api/animal.ts";
import type { UnitChanges } from "../plugin-api/changes.ts";
import type { Reaction } from "../plugin-api/reactions.ts";
import type { Team, TeamNumber } from "../plugin-api/team.ts";
import type { Battle } from "./battle.ts";
import type { Fighter } from "./fighter.ts";
import { fighterOf } from "./link.ts";
import { countPositions, lowestPosition, nearestPosition, nearestToPosition, positionsOf } from "./positions.ts";
import { revive, summon } from "./summon.ts";

/** A team as the engine sees it: who stands where. */
export class Side implements Team {
  readonly number: TeamNumber;
  readonly size: number;
  readonly battle: Battle;
  /** Set by the battle, once both sides exist. */
  enemy: Side = this;
  /**
   * By position, the dead included. Once the battle has begun it is replaced, never changed, so that it and
   * {@link alive} list the living at no cost.
   */
  fighters: (Fighter | undefined)[];
  /** One bit for each position that holds a living animal. */
  alive = 0;
  /** One bit for each reaction that a living animal has. */
  private reactions = 0;
  /** Whether a special move may yet fire. Families only shrink, until an animal joins. */
  mayMove = true;
  /** For each special move, the positions of its family as bits. Forgotten when an animal joins or moves. */
  families: number[] | undefined = undefined;
  private livingList: readonly Fighter[] | undefined = undefined;

  constructor(battle: Battle, number: TeamNumber) {
    this.battle = battle;
    this.number = number;
    this.size = battle.ruleset.rules.teamSize;
    this.fighters = new Array<Fighter | undefined>(this.size);
  }

  get isWipedOut(): boolean {
    return this.alive === 0;
  }

  /** Who is to hear of something: the living, by position, or `undefined` if none of them has this reaction. */
  audience(reaction: Reaction): readonly Fighter[] | undefined {
    return this.hasReaction(reaction) ? this.livingFighters() : undefined;
  }

  hasReaction(reaction: Reaction): boolean {
    return ((this.reactions >> reaction) & 1) === 1;
  }

  at(position: number): Animal | undefined {
    return position >= 0 && position < this.size ? this.fighters[position]?.animal : undefined;
  }

  living(): Animal[] {
    const animals = new Array<Animal>(countPositions(this.alive));
    for (let rest = this.alive, index = 0; rest !== 0; rest &= rest - 1)
      animals[index++] = (this.fighters[lowestPosition(rest)] as Fighter).animal;
    return animals;
  }

  nearest(position: number, filter?: (animal: Animal) => boolean): Animal | undefined {
    if (!Number.isFinite(position))
      throw new WarError("invalid-argument", `nearest takes a position, not ${show(position)}.`);
    const positions = filter ? positionsOf(this.livingFighters().filter(({ animal }) => filter(animal))) : this.alive;
    return this.at(nearestPosition(positions, position));
  }

  summon<Class extends AnimalClass>(
    Class: Class,
    position: number,
    changes?: UnitChanges,
  ): InstanceType<Class> | undefined {
    return summon(this, Class, position, changes) as InstanceType<Class> | undefined;
  }

  revive(animal: Animal, hp: number): boolean {
    return revive(this, fighterOf(animal), hp);
  }

  swap(a: number, b: number): void {
    const { battle } = this;
    const fighters = (this.fighters = this.fighters.slice());
    const first = fighters[this.checkPosition("swap", a)];
    const second = fighters[this.checkPosition("swap", b)];
    battle.chain.step();
    if (a === b) return;
    fighters[a] = second;
    fighters[b] = first;
    if (first) first.position = b;
    if (second) second.position = a;
    if (((this.alive >> a) ^ (this.alive >> b)) & 1) this.alive ^= (1 << a) | (1 << b);
    this.livingList = this.families = undefined;
    battle.events?.emit({ type: "swap", source: battle.source, team: this.number, positions: [a, b] });
  }

  creditTo(ally: Animal, task: () => void): void {
    const { battle } = this;
    if (battle.events === undefined) return task();
    const outer = battle.credited;
    battle.credited = { agent: fighterOf(ally), depth: battle.chain.depth - 1 };
    task();
    battle.credited = outer;
  }

  /** Gives a fighter its position. It counts among the living only from {@link markAlive}. */
  place(fighter: Fighter): Fighter {
    if (this.battle.turn > 0) this.fighters = this.fighters.slice();
    this.fighters[fighter.position] = fighter;
    this.battle.fighters[fighter.instance] = fighter;
    return fighter;
  }

  markAlive(fighter: Fighter): void {
    fighter.isDead = false;
    this.alive |= 1 << fighter.position;
    this.reactions |= fighter.breed.reactionBits;
    this.battle.hasReactions ||= this.reactions !== 0;
    this.mayMove = true;
    this.livingList = this.families = undefined;
  }

  markDead(fighter: Fighter): void {
    fighter.isDead = true;
    this.alive &= ~(1 << fighter.position);
    this.livingList = undefined;
    if (fighter.breed.reactionBits)
      this.reactions = this.livingFighters().reduce((bits, { breed }) => bits | breed.reactionBits, 0);
  }

  forgetFamilies(): void {
    this.mayMove = true;
    this.families = undefined;
  }

  /** The living, by position. The list is replaced, never changed, so it also says who was alive when it was asked for. */
  livingFighters(): readonly Fighter[] {
    return (this.livingList ??= this.fightersAt(this.alive));
  }

  /** @param positions - As bits. Each must hold an animal. */
  fightersAt(positions: number): Fighter[] {
    const fighters = new Array<Fighter>(countPositions(positions));
    for (let rest = positions, index = 0; rest !== 0; rest &= rest - 1)
      fighters[index++] = this.fighters[lowestPosition(rest)] as Fighter;
    return fighters;
  }

  nearestFighter(position: number): Fighter | undefined {
    return this.alive === 0 ? undefined : this.fighters[nearestToPosition(this.alive, position)];
  }

  checkPosition(method: string, position: number): number {
    return whole("invalid-argument", () => `The position in ${method}`, position, 0, this.size - 1);
  }
}
