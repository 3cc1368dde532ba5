import { isWhole, whole } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { show } from "../../../text.ts";
import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import type { SummonChanges } from "../../plugin-api/changes.ts";
import type { Unit } from "../../plugin-api/unit.ts";
import type { Profile } from "../../plugin-api/profile.ts";
import { Reaction } from "../../plugin-api/reactions.ts";
import type { Kept, Lasting } from "../../plugin-api/shop.ts";
import type { Team, TeamNumber } from "../../plugin-api/team.ts";
import type { Battle } from "./battle.ts";
import { destroy } from "../actions/damage.ts";
import { give, take } from "../actions/kit-changes.ts";
import { creditTo } from "../actions/harm.ts";
import type { Fighter } from "./fighter.ts";
import { fighterOf } from "../classes/link.ts";
import { countPositions, lowestPosition, nearestPosition, nearestToPosition, positionsOf } from "./positions.ts";
import { affect } from "../timing/postpone.ts";
import { swap } from "./ranks.ts";
import { revive, summon } from "./summon.ts";

/** A team as the engine sees it: who stands where. */
export class Side implements Team {
  readonly number: TeamNumber;
  readonly size: number;
  readonly isLine: boolean;
  readonly battle: Battle;
  /** Set by the battle, once both sides exist. */
  enemy: Side = this;
  /**
   * By position, the dead included. Once the battle has begun it is replaced, never changed, so that it and
   * {@link alive} list the living at no cost. Only a line, which moves at every death, is changed in place.
   */
  fighters: (Fighter | undefined)[];
  /** The dead that have left its line, from front to back. */
  readonly fallen: Fighter[] = [];
  /** One bit for each position that holds a living animal. */
  alive = 0;
  /** The same for the living and the dying. */
  private standing = 0;
  /** One bit for each reaction that one of those has. */
  private reactions = 0;
  /** While its blows land in a clash: what is done to it meanwhile, which waits until the other team's have landed too. */
  postponed: (() => void)[] | undefined = undefined;
  /** Whether a special move may yet fire. Families only shrink, until an animal joins. */
  mayMove = true;
  /** For each special move, the positions of its family as bits. Forgotten when an animal joins or moves. */
  families: number[] | undefined = undefined;
  kept: Kept[] | undefined = undefined;
  private livingList: readonly Fighter[] | undefined = undefined;

  constructor(battle: Battle, number: TeamNumber) {
    this.battle = battle;
    this.number = number;
    this.size = battle.ruleset.rules.teamSize;
    this.isLine = battle.ruleset.rules.closeRanks;
    this.fighters = new Array<Fighter | undefined>(this.size);
  }

  get roster(): ReadonlyMap<string, Profile> {
    return this.battle.ruleset.roster;
  }

  get isWipedOut(): boolean {
    return this.alive === 0;
  }

  /** One bit for each position that holds a dying animal. */
  get dying(): number {
    return this.standing ^ this.alive;
  }

  /** How many stand in it. */
  get length(): number {
    return countPositions(this.standing);
  }

  /** Who is to hear of something: the living and the dying, by position, or `undefined` if none of them has this reaction. */
  audience(reaction: Reaction): readonly Fighter[] | undefined {
    return this.hasReaction(reaction) ? this.standingFighters() : undefined;
  }

  hasReaction(reaction: Reaction): boolean {
    return ((this.reactions >> reaction) & 1) === 1;
  }

  hasAnyReaction(bits: number): boolean {
    return (this.reactions & bits) !== 0;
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
    Class: Class | Unit | string,
    position: number,
    changes?: SummonChanges,
  ): InstanceType<Class> | undefined {
    return summon(this, Class, position, changes) as InstanceType<Class> | undefined;
  }

  revive(animal: Animal, hp: number): boolean {
    return revive(this.member("revive", animal), hp);
  }

  swap(a: number, b: number): void {
    this.checkPosition("swap", a);
    this.checkPosition("swap", b);
    this.battle.limits.step();
    swap(this, a, b);
  }

  destroy(animal: Animal): void {
    const fighter = this.member("destroy", animal);
    this.battle.limits.step();
    affect(fighter, destroy);
  }

  give(animal: Animal, name: string, lasts?: Lasting): void {
    const [fighter, trait] = [this.member("give", animal), this.battle.ruleset.trait(name)];
    this.battle.limits.step();
    affect(fighter, give, trait, lasts);
  }

  /** Notes a gift that lasts the run. A summon has no run to keep it in. */
  keep({ instance }: Fighter, gift: Omit<Kept, "position">): void {
    if (instance < 2 * this.size) (this.kept ??= []).push({ position: instance % this.size, ...gift });
  }

  take(animal: Animal, trait: string): void {
    this.battle.limits.step();
    take(this.member("take", animal), trait);
  }

  creditTo(ally: Animal, task: () => void): void {
    if (this.battle.events === undefined) task();
    else creditTo(this.battle, fighterOf(ally), task);
  }

  /** Gives a fighter its position. It counts among the living only from {@link markAlive}. */
  place(fighter: Fighter): Fighter {
    if (this.battle.turn > 0 && !this.isLine) this.fighters = this.fighters.slice();
    this.fighters[fighter.position] = fighter;
    this.standing |= 1 << fighter.position;
    this.battle.fighters[fighter.instance] = fighter;
    return fighter;
  }

  /** Moves everyone to their positions in a new list. */
  arrange(fighters: (Fighter | undefined)[]): void {
    this.fighters = fighters;
    this.alive = this.standing = 0;
    for (let position = 0; position < fighters.length; position++) {
      const fighter = fighters[position];
      if (fighter === undefined) continue;
      fighter.position = position;
      if (!fighter.isDead) this.alive |= 1 << position;
      if (fighter.isStanding) this.standing |= 1 << position;
    }
    this.livingList = this.families = undefined;
  }

  markAlive(fighter: Fighter): void {
    fighter.isDead = false;
    fighter.isStanding = true;
    this.alive |= 1 << fighter.position;
    this.standing |= 1 << fighter.position;
    this.noteKitOf(fighter);
    this.mayMove = true;
    this.livingList = this.families = undefined;
  }

  noteKitOf(fighter: Fighter): void {
    this.reactions |= fighter.reactionBits;
    this.battle.hasReactions ||= this.reactions !== 0;
    this.battle.hasHooks ||= fighter.kit.hooks !== undefined || fighter.reactsTo(Reaction.onOverkill);
  }

  markDying(fighter: Fighter): void {
    fighter.damageAtFall = fighter.damage;
    fighter.isDead = true;
    this.alive &= ~(1 << fighter.position);
    this.livingList = undefined;
  }

  markDead(fighter: Fighter): void {
    fighter.isStanding = false;
    this.standing &= ~(1 << fighter.position);
    if (fighter.reactionBits === 0) return;
    this.reactions = 0;
    for (let rest = this.standing; rest !== 0; rest &= rest - 1)
      this.reactions |= (this.fighters[lowestPosition(rest)] as Fighter).reactionBits;
  }

  /** The nearest that stands at a higher position. Behind a dead animal in a line is the one that took its position. */
  behind({ position, isStanding }: Fighter): Fighter | undefined {
    const positions = this.standing & (-1 << (this.isLine && !isStanding ? position : position + 1));
    return positions === 0 ? undefined : this.fighters[lowestPosition(positions)];
  }

  /** The living and the dying, by position. */
  standingFighters(): readonly Fighter[] {
    return this.dying !== 0 ? this.fightersAt(this.standing) : this.livingFighters();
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

  checkPosition(method: string, position: number, last = this.size - 1): number {
    return isWhole(position, 0, last)
      ? position
      : whole("invalid-argument", `The position in ${method}`, position, 0, last);
  }

  private member(method: string, animal: Animal): Fighter {
    const fighter = fighterOf(animal);
    if (fighter.side === this) return fighter;
    throw new WarError(
      "invalid-argument",
      `${method} takes an animal of team ${this.number}, which this ${fighter.name} is not.`,
    );
  }
}
