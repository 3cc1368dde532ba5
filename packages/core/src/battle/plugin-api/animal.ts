import { brand } from "../../brand.ts";
import { WarError } from "../../errors.ts";
import type { Random } from "../../random.ts";
import { show } from "../../text.ts";
import type { Fighter } from "../engine/board/fighter.ts";
import { defaultAttack, defaultTarget } from "../engine/actions/attack.ts";
import { loneFighter } from "../engine/board/battle.ts";
import { callTakeDamage, defaultDie, defaultTakeDamage } from "../engine/actions/damage.ts";
import { pipe } from "../engine/actions/kit-changes.ts";
import { gainHp } from "../engine/actions/hp.ts";
import { linkAnimal } from "../engine/classes/link.ts";
import { claimSpawning } from "../engine/classes/spawn.ts";
import { affect } from "../engine/timing/postpone.ts";
import { changeStats } from "../engine/board/stats.ts";
import { addStatus, removeStatus } from "../engine/actions/status-list.ts";
import type { EffectDetails } from "../record/events.ts";
import type { StatChange } from "./changes.ts";
import type { Species } from "./species.ts";
import type { Status } from "./status.ts";
import type { Team } from "./team.ts";
import { applyTrait, type MembersOf, type TraitUse } from "./trait.ts";

/** A class that can fight: it extends {@link Animal} and has a species. */
export interface AnimalClass {
  /** The engine makes one instance for each position, with no arguments. */
  new (): Animal;
  /** Its name and numbers. */
  readonly species: Species;
}

/**
 * The base of every animal. Stack traits on it with {@link Animal.with}, give the class a `species`, and override
 * methods for anything that the traits do not do.
 *
 * ## The order of calls
 *
 * This is Animal War's turn. {@link line} and a game's own {@link Rules.turns} have orders of their own.
 *
 * The first turn opens with {@link onBattleStart}. Then, in each turn of a team, by position within each step:
 *
 * 1. {@link onTurnStart}.
 * 2. Its statuses' {@link Status.beforeAttack}, {@link onBeforeAttack}, and then {@link attack}, which reads {@link attackDamage} and {@link targets} once. For each target still alive:
 *    1. the target's allies are asked {@link guards};
 *    2. {@link strike} calls the target's {@link defend}, which calls its {@link takeDamage};
 *    3. a target that lost HP and survived gets {@link onHurt};
 *    4. at 0 HP {@link die} runs instead, followed by {@link onDeath}, {@link onKill}, {@link onAllyDeath} and
 *        {@link onEnemyDeath}.
 *
 *    Then it gets {@link onAfterAttack}, and the other animals get {@link onAttackEnd}.
 * 3. The team's special moves.
 * 4. {@link onTurnEnd}.
 * 5. Each {@link Status} ticks, then counts down.
 *
 * Overrides are ordinary methods: neither `async` nor fields. Every amount is a whole number, 0 or more. Names
 * that start with `on` are reserved for reactions, so give your own members other names.
 *
 * @example
 * ```ts
 * import { Animal } from "@war/core";
 * import { Armored } from "@war/animals";
 *
 * export default class Porcupine extends Animal.with(Armored({ takes: 90 })) {
 *   static readonly species = { name: "Porcupine", maxHp: 24, damage: 3 };
 *   #quills = 3;
 *
 *   override defend(attacker: Animal, damage: number): void {
 *     super.defend(attacker, damage);
 *     if (!this.isDead && this.#quills-- > 0) attacker.takeDamage(4);
 *   }
 * }
 * ```
 */
export abstract class Animal {
  readonly #fighter: Fighter;

  static {
    brand(this);
    const isAnimal = (value: object): boolean => #fighter in value;
    linkAnimal(this.prototype, isAnimal, (animal) => {
      try {
        return animal.#fighter;
      } catch {
        throw new WarError("invalid-argument", `Expected an animal, but got ${show(animal)}.`);
      }
    });
  }

  /**
   * A game makes its own animals. One made with `new` stands alone, with no enemies, which suits unit tests.
   *
   * @throws {@link WarError} `invalid-species` if the class has no valid `species`.
   */
  constructor() {
    const fighter = claimSpawning() ?? loneFighter(new.target as unknown as AnimalClass);
    fighter.animal = this;
    this.#fighter = fighter;
  }

  /**
   * Makes a subclass with these traits. Later ones wrap earlier ones, so their overrides run first. A class holds each
   * trait once: naming it again merges the options and keeps its place.
   *
   * @throws {@link WarError} `invalid-trait` for a trait that was not called, as in `with(Flying)`, or that lacks a
   * required option.
   */
  static with<Base extends abstract new () => Animal, const Uses extends readonly TraitUse[]>(
    this: Base,
    ...traits: Uses
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript merges only constructors that take any[]
  ): Base & (abstract new (...args: any[]) => MembersOf<Uses>) {
    return traits.reduce<abstract new () => Animal>(applyTrait, this) as never;
  }

  /** The name it is registered under. */
  get name(): string {
    return this.#fighter.name;
  }

  /**
   * The number that identifies it in events. The starting animals are numbered from 0 by team and position, and
   * summoned animals take the numbers after them.
   */
  get instance(): number {
    return this.#fighter.instance;
  }

  /** Its HP now, from 0 to {@link maxHp}. */
  get hp(): number {
    return this.#fighter.hp;
  }

  /** Its max HP now, with any {@link changeStats} and `Boosted` status. */
  get maxHp(): number {
    return this.#fighter.maxHp;
  }

  /** Its damage now, with any {@link changeStats} and `Boosted` status. */
  get damage(): number {
    return this.#fighter.damage;
  }

  /** Its position in its team, from 0. A dead animal keeps its position. */
  get position(): number {
    return this.#fighter.position;
  }

  /** Whether it is dead, or dying in a step. The dead take no damage and are never healed. Only {@link Team.revive} brings one back. */
  get isDead(): boolean {
    return this.#fighter.isDead;
  }

  /** Its own team, itself included. */
  get allies(): Team {
    return this.#fighter.side;
  }

  /** The other team. */
  get enemies(): Team {
    return this.#fighter.side.enemy;
  }

  /** The battle's seeded random numbers. With `Math.random`, a battle would not repeat. */
  get random(): Random {
    return this.#fighter.battle.dice.random;
  }

  /** The statuses that it has, oldest first. */
  get statuses(): readonly Status[] {
    return [...this.#fighter.statuses];
  }

  /**
   * Reads {@link attackDamage} and {@link targets} once, then strikes each target still alive.
   *
   * @throws {@link WarError} `invalid-argument` unless {@link targets} returns a list of animals, and `invalid-amount`
   * unless {@link attackDamage} returns a whole number, 0 or more.
   * @group Actions
   */
  attack(): void {
    defaultAttack(this.#fighter);
  }

  /**
   * The damage of each strike of an attack. By default, {@link damage}.
   *
   * @group Actions
   */
  attackDamage(): number {
    return this.damage;
  }

  /**
   * Whom an attack strikes, in order. By default, the Position Rule: the nearest living enemy, or the one that a turn rule fixed.
   *
   * @group Actions
   */
  targets(): readonly Animal[] {
    const fighter = this.#fighter;
    const target = defaultTarget(fighter);
    if (target === undefined) return [];
    return fighter.kit.hooks ? pipe(fighter, "spreads", [pipe(fighter, "aims", target.animal)]) : [target.animal];
  }

  /**
   * Deals one ordinary blow, by calling the target's {@link defend}.
   *
   * @group Actions
   */
  strike(target: Animal, damage: number): void {
    target.defend(this, damage);
  }

  /**
   * Receives an ordinary blow, and passes its damage to {@link takeDamage}. To act as armour, an override lowers
   * `damage` before it calls `super.defend`. To take revenge, it damages `attacker` afterwards.
   *
   * @throws {@link WarError} `invalid-amount` unless `damage` is a whole number, 0 or more.
   * @group Actions
   */
  defend(attacker: Animal, damage: number): void {
    const fighter = this.#fighter;
    callTakeDamage(fighter, fighter.checked("defend", damage));
  }

  /**
   * Loses HP. Called directly, this is indefensible damage: it skips {@link defend} and draws no revenge.
   *
   * @throws {@link WarError} `invalid-amount` unless `amount` is a whole number, 0 or more.
   * @group Actions
   */
  takeDamage(amount: number): void {
    const fighter = this.#fighter;
    defaultTakeDamage(fighter, fighter.checked("takeDamage", amount));
  }

  /**
   * Gains HP, up to {@link maxHp}.
   *
   * @throws {@link WarError} `invalid-amount` unless `amount` is a whole number, 0 or more.
   * @group Actions
   */
  heal(amount: number): void {
    const fighter = this.#fighter;
    gainHp(fighter, fighter.checked("heal", amount));
  }

  /**
   * Called at 0 HP. An override either calls `super.die()`, or heals the animal, which revives it. Calling it on a
   * living animal takes all its HP.
   *
   * @group Actions
   */
  die(): void {
    defaultDie(this.#fighter);
  }

  /**
   * Adds to its numbers for the rest of the battle.
   *
   * @throws {@link WarError} `invalid-amount` unless each change is a whole number, and `invalid-argument` for any
   * other key.
   * @group Effects
   */
  changeStats(change: StatChange): void {
    affect(this.#fighter, changeStats, change);
  }

  /**
   * Gives this animal a status, whose source is the animal now acting. It replaces one of the same class and source.
   *
   * @throws {@link WarError} `invalid-argument` unless `status` is a `Status` that has never been added, and
   * `invalid-amount` unless its `turns` is unlimited or a whole number, 1 or more.
   * @group Effects
   */
  addStatus(status: Status): void {
    affect(this.#fighter, addStatus, status);
  }

  /**
   * Ends a status early, if this animal bears it.
   *
   * @group Effects
   */
  removeStatus(status: Status): void {
    this.#fighter.battle.limits.step();
    removeStatus(this.#fighter, status);
  }

  /**
   * Says what it does, for the events and the explanation: `this.announce("dodges")` is told as "Fox (P2:0) dodges."
   * A whole sentence is told after a colon. It changes nothing.
   *
   * @param effect - Goes into the event as it is.
   * @throws {@link WarError} `invalid-argument` if `text` is empty.
   * @group Effects
   */
  announce(text: string, effect?: EffectDetails): void {
    const { battle, instance } = this.#fighter;
    if (typeof text !== "string" || text === "")
      throw new WarError("invalid-argument", `announce takes a few words, such as "dodges", not ${show(text)}.`);
    battle.limits.step();
    battle.events?.emit({ type: "announce", source: instance, text, ...(effect && { effect }) });
  }

  /**
   * Called at the start of the first turn: team 1 first, by position.
   *
   * @group Reactions
   */
  onBattleStart(): void {}

  /**
   * Called in each turn of its team, before the attacks.
   *
   * @group Reactions
   */
  onTurnStart(): void {}

  /**
   * Called in each turn of its team, after the special moves.
   *
   * @group Reactions
   */
  onTurnEnd(): void {}

  /**
   * Called before the attack that a turn gives it.
   *
   * @group Reactions
   */
  onBeforeAttack(): void {}

  /**
   * Called after the attack that a turn gave it.
   *
   * @group Reactions
   */
  onAfterAttack(): void {}

  /**
   * Called when the nearest ally at a lower position has finished its attack for the turn.
   *
   * @group Reactions
   */
  onAllyAheadAttack(ally: Animal): void {}

  /**
   * Called when another animal, of either team, has finished its attack for the turn. The attacker's team is called
   * first, by position. An extra call of {@link attack} from a plugin does not count.
   *
   * @group Reactions
   */
  onAttackEnd(attacker: Animal): void {}

  /**
   * Called when it has lost `amount` HP and survived. A revival does not count. In a step, every loss counts.
   *
   * @group Reactions
   */
  onHurt(amount: number, source: Animal | undefined): void {}

  /**
   * Called when another animal of its team has been hurt, after that one's {@link onHurt}.
   *
   * @group Reactions
   */
  onAllyHurt(amount: number, ally: Animal): void {}

  /**
   * Called when a blow of its attack has killed with damage to spare, before {@link onAfterAttack}.
   *
   * @group Reactions
   */
  onOverkill(): void {}

  /**
   * Called when it has lost an item or a keyword, as a Bubble is lost to a blow. See {@link Team.take}.
   *
   * @group Reactions
   */
  onTraitLost(trait: string): void {}

  /**
   * Called when another animal of its team has lost an item or a keyword.
   *
   * @group Reactions
   */
  onAllyTraitLost(trait: string, ally: Animal): void {}

  /**
   * Called when it has died. It keeps its position, and may still act here.
   *
   * @group Reactions
   */
  onDeath(killer: Animal | undefined): void {}

  /**
   * Called when it has killed an enemy, if it is alive itself. In a step, the dead are called too.
   *
   * @group Reactions
   */
  onKill(victim: Animal): void {}

  /**
   * Called when the nearest ally at a lower position has died.
   *
   * @group Reactions
   */
  onAllyAheadDeath(ally: Animal): void {}

  /**
   * Called when another animal of its team has died.
   *
   * @group Reactions
   */
  onAllyDeath(ally: Animal): void {}

  /**
   * Called when an enemy has died.
   *
   * @group Reactions
   */
  onEnemyDeath(enemy: Animal): void {}

  /**
   * Called when it has just been summoned.
   *
   * @group Reactions
   */
  onSummoned(): void {}

  /**
   * Called when another animal has been summoned to its team.
   *
   * @group Reactions
   */
  onAllySummoned(ally: Animal): void {}

  /**
   * Called before a strike on an ally. The first living animal that returns true takes the strike instead, and cannot
   * be guarded in turn.
   *
   * @group Reactions
   */
  guards(ally: Animal, attacker: Animal): boolean {
    return false;
  }
}
