import { whole } from "../../checks.ts";
import type { Animal } from "../plugin-api/animal.ts";
import type { Status } from "../plugin-api/status.ts";
import type { Battle } from "./battle.ts";
import type { Breed } from "./breed.ts";
import type { Chain } from "./chain.ts";
import type { Unit } from "./ruleset.ts";
import type { Side } from "./side.ts";

const NO_STATUSES: readonly Status[] = [];

/**
 * The state of one animal. Every animal class has this same kind of object behind it, so the engine's code sees one
 * shape, however many classes a game has.
 */
export class Fighter {
  /** Set by the animal's constructor. */
  animal!: Animal;
  readonly breed: Breed;
  readonly name: string;
  readonly instance: number;
  readonly side: Side;
  readonly battle: Battle;
  // These two are a step nearer here than in the battle and the breed, which saves 3% of a battle with code.
  readonly chain: Chain;
  readonly actions: Breed["actions"];
  position: number;
  hp: number;
  hpBeforeTurn = 0;
  maxHp: number;
  damage: number;
  /** The same without the boosts of its statuses. */
  ownMaxHp: number;
  ownDamage: number;
  isDead = false;
  /** Replaced, never changed, so that a loop over it is safe from what its statuses do. */
  statuses = NO_STATUSES;
  hasStatuses = false;
  /** Whether it has given anyone a status, which may then end with it. */
  isSource = false;
  /** Who did the damage that `onHurt` or `onDeath` is about. */
  lastHurtBy: Fighter | undefined = undefined;
  /** During a defence: the instance number of the attacker. */
  attackedBy = 0;
  /** The turn in which it last attacked. */
  lastAttack = 0;
  // Only for events, which say what became of damage on its way: as a strike aimed it, as it reached `defend`, and as it
  // reached an override of `takeDamage`. Each is cleared once an event has told of it.
  strike: { readonly by: Fighter; readonly damage: number } | undefined = undefined;
  blow: number | undefined = undefined;
  incoming: number | undefined = undefined;

  constructor({ breed, name, hp, maxHp, damage, isRegistered }: Unit, side: Side, position: number, instance: number) {
    this.breed = breed;
    this.name = name;
    this.instance = instance;
    this.side = side;
    this.battle = side.battle;
    this.chain = side.battle.chain;
    this.actions = breed.actions;
    this.position = position;
    this.hp = hp;
    this.maxHp = this.ownMaxHp = maxHp;
    this.damage = this.ownDamage = damage;
    if (!isRegistered) side.battle.addMovesOf(breed);
  }

  /** The status that keeps it from acting, if any. */
  get restraint(): Status | undefined {
    return this.hasStatuses ? this.statuses.find((status) => status.preventsActing) : undefined;
  }

  get canAct(): boolean {
    return !this.isDead && this.restraint === undefined;
  }

  /** Checks an amount that plugin code handed to one of this animal's methods, and counts the call as a step. */
  checked(method: string, amount: unknown): number {
    this.chain.step();
    // The quick test for a small whole number saves 3% of a stock battle.
    return typeof amount === "number" && (amount & 0x3fffffff) === amount
      ? amount
      : whole("invalid-amount", `The amount in ${this.name}.${method}`, amount);
  }
}
