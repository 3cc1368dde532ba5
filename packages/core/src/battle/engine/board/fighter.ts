import { whole } from "../../../checks.ts";
import type { Animal } from "../../plugin-api/animal.ts";
import { argumentCount, Reaction } from "../../plugin-api/reactions.ts";
import type { Status } from "../../plugin-api/status.ts";
import { aurasFrom, type HeldAura, type Reach } from "./reach.ts";
import type { Battle } from "./battle.ts";
import type { Breed } from "../classes/breed.ts";
import type { Declared, Kit } from "../classes/kit.ts";
import type { Limits } from "../calls/limits.ts";
import { refusePromise } from "../calls/names.ts";
import type { Chain } from "../calls/chain.ts";
import type { Entrant } from "../setup/ruleset.ts";
import type { Side } from "./side.ts";

const NONE: readonly never[] = [];

/**
 * The state of one animal. Every animal class has this same kind of object behind it, so the engine's code sees one
 * shape, however many classes a game has.
 */
export class Fighter {
  /** Set by the animal's constructor. */
  animal!: Animal;
  readonly breed: Breed;
  /** Its kind, without what its slot or its summon changed. */
  readonly plain: Entrant;
  readonly name: string;
  readonly instance: number;
  readonly side: Side;
  readonly battle: Battle;
  // These are a step nearer here than in the battle and the breed, which saves 3% of a battle with code.
  readonly chain: Chain;
  readonly limits: Limits;
  readonly actions: Breed["actions"];
  /** Its class's kit, until it is given a trait or loses one. */
  kit: Kit;
  /** One bit for each reaction that its class overrides, or its kit has. */
  reactionBits: number;
  position: number;
  hp: number;
  hpBeforeTurn = 0;
  maxHp: number;
  damage: number;
  /** The same without the boosts of its statuses. */
  ownMaxHp: number;
  ownDamage: number;
  damageAtFall = 0;
  /** True for the dying too, and until its animal is made. */
  isDead = true;
  /** False only once it has died. The dying keep their positions. */
  isStanding = true;
  /** Replaced, never changed, so that a loop over it is safe from what its statuses do. */
  statuses: readonly Status[] = NONE;
  hasStatuses = false;
  /** Whether it has given anyone a status, which may then end with it. */
  isSource = false;
  /** Who did the damage that `onHurt` or `onDeath` is about. */
  lastHurtBy: Fighter | undefined = undefined;
  /** The ally whose death it is reacting to, if it is. A summon at that one's position takes its place. */
  mourned: unknown = undefined;
  /** The turn in which it last attacked. */
  lastAttack = 0;
  /** The auras that it gives, and those that reach it. */
  ownAuras: readonly HeldAura[];
  auras: readonly Reach[] = NONE;
  // During an attack that a turn rule gave: the target that it fixed, those struck so far, and in a clash, what takes
  // the place of the default attack.
  aim: Fighter | undefined = undefined;
  struck: Animal[] | undefined = undefined;
  joinClash: (() => void) | undefined = undefined;
  /** While a blow is on its way to it, and the striker's traits or reactions have a say in it: who struck. */
  struckBy: Fighter | undefined = undefined;
  /** Whether its present attack has killed with damage to spare. */
  hasOverkilled = false;
  /** The trait whose reaction, hook or aura is running, for the record. */
  actingTrait: string | undefined = undefined;
  /** What each trait with declared reactions has counted. */
  counts: number[][] | undefined = undefined;

  constructor(entrant: Entrant, side: Side, position: number, instance: number, kit = entrant.breed.kit) {
    const { breed, name, hp, maxHp, damage, isRegistered, plain = entrant } = entrant;
    this.breed = breed;
    this.plain = plain;
    this.name = name;
    this.instance = instance;
    this.side = side;
    this.battle = side.battle;
    this.chain = side.battle.chain;
    this.limits = side.battle.limits;
    this.actions = breed.actions;
    this.position = position;
    this.hp = hp;
    this.maxHp = this.ownMaxHp = maxHp;
    this.damage = this.ownDamage = damage;
    this.kit = kit;
    this.reactionBits = breed.reactionBits | kit.reactionBits;
    this.ownAuras = kit.auras.length === 0 ? NONE : aurasFrom(this, NONE);
    if (!isRegistered) side.battle.addMovesOf(breed);
  }

  /** The status that keeps it from acting, if any. */
  get restraint(): Status | undefined {
    return this.hasStatuses ? this.statuses.find((status) => status.preventsActing) : undefined;
  }

  get isDying(): boolean {
    return this.isDead && this.isStanding;
  }

  get canAct(): boolean {
    return !this.isDead && this.restraint === undefined;
  }

  reactsTo(reaction: Reaction): boolean {
    return ((this.reactionBits >> reaction) & 1) === 1;
  }

  /** Whether it goes without this reaction. One that is kept from attacking does not prepare to. */
  skips(reaction: Reaction): boolean {
    const isHeld = reaction === Reaction.onBeforeAttack && this.restraint !== undefined;
    return isHeld && this.battle.follows("the stunned do not prepare");
  }

  /** Runs a reaction, its traits' first, and returns what its own override returned. */
  react(reaction: Reaction, first?: unknown, second?: unknown): unknown {
    const { chain, breed, animal } = this;
    const mark = chain.enterReaction(reaction, this);
    this.mourned = reaction === Reaction.onAllyDeath || reaction === Reaction.onAllyAheadDeath ? first : undefined;
    const { actingTrait } = this;
    const declared = this.kit.reactions[reaction];
    for (let at = 0; declared !== undefined && at < declared.length; at++) {
      const { run, trait, slot } = declared[at] as Declared;
      this.actingTrait = trait.name;
      const returned = run(animal, ((this.counts ??= [])[slot] ??= []), first, second);
      if (returned !== undefined) refusePromise(chain, returned);
    }
    this.actingTrait = undefined;
    const method = breed.reactions[reaction];
    const count = argumentCount(reaction);
    const returned =
      count === 0
        ? method?.call(animal)
        : count === 1
          ? method?.call(animal, first)
          : method?.call(animal, first, second);
    this.actingTrait = actingTrait;
    chain.leave(mark, returned);
    return returned;
  }

  /** Checks an amount that plugin code handed to one of this animal's methods, and counts the call as a step. */
  checked(method: string, amount: unknown): number {
    this.limits.step();
    // The quick test for a small whole number saves 3% of a stock battle.
    return typeof amount === "number" && (amount & 0x3fffffff) === amount
      ? amount
      : whole("invalid-amount", `The amount in ${this.name}.${method}`, amount);
  }
}
