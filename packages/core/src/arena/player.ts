import { brand } from "../brand.ts";
import { checkKeys, checkName, isRecord, refuseStrayStatics, whole } from "../checks.ts";
import { messageOf, WarError } from "../errors.ts";
import { printable, show } from "../text.ts";
import type { Fellowship } from "./fellowship.ts";
import { Hit } from "./hit.ts";

/** What a player class is registered and saved under, given as its `static readonly kind`. */
export interface PlayerKind {
  /** Its ID in a registry. Leave it out to get the next free one from 100. */
  readonly id?: number;
  /** The `type` that stands for it in scenarios and saved games. */
  readonly name: string;
}

/** A class that a registry can hold: it extends {@link Player} and has a kind. */
export interface PlayerClass {
  /** Loading a game and forecasting a fight both make players this way, and then call `loadState`. */
  new (name: string, army: string): Player;
  /** Its ID and name. */
  readonly kind: PlayerKind;
}

export const MAX_VITAL = 10_000;
const NAME_LENGTH = 39;
const ATTACK_COST = 100;
const REST_GAIN = 250;

export const HOOKS = ["shield", "hitPower", "counterspell", "castSpell"] as const;
export type Hook = (typeof HOOKS)[number];

/** Where the prototype of a `bestOf` class keeps its second parent. */
export const SECOND_PARENT = Symbol("second parent");

export let setVitals: (player: Player, moral: number, health: number) => void;
let adopted: Player | undefined;

/**
 * The base of every player type in the Arena. A type has a `static readonly kind`, and overrides some of the four
 * hooks: {@link hitPower} and {@link castSpell} for attack, {@link shield} and {@link counterspell} for defence. A hook
 * must not change anything.
 *
 * @example
 * ```ts
 * import { Hit, Player } from "@war/core";
 *
 * export default class Archer extends Player {
 *   static readonly kind = { name: "Archer" };
 *
 *   protected override hitPower(hit: Hit): Hit {
 *     return new Hit(hit.spell, hit.strength + 700);
 *   }
 * }
 * ```
 */
export abstract class Player {
  readonly #name: string;
  readonly #army: string;
  #moral = MAX_VITAL;
  #health = MAX_VITAL;

  static {
    brand(this);
    setVitals = (player, moral, health) => {
      player.#moral = moral;
      player.#health = health;
    };
  }

  /**
   * The name and the army are each cut to their first 39 characters.
   *
   * @throws {@link WarError} `invalid-player` unless both are strings.
   */
  constructor(name: string, army: string) {
    this.#name = shortened("name", name);
    this.#army = shortened("army", army);
    // An object returned from here is the one on which the subclasses' constructors go on to run.
    const host = adopted;
    adopted = undefined;
    if (host) return host;
  }

  /** Makes a `bestOf` player an instance of both its parents. */
  static [Symbol.hasInstance](value: unknown): boolean {
    if (Function.prototype[Symbol.hasInstance].call(this, value)) return true;
    for (let link = value; isRecord(link); link = Object.getPrototypeOf(link)) {
      if (!Object.hasOwn(link, SECOND_PARENT)) continue;
      const { prototype } = (link as { [SECOND_PARENT]: { prototype: unknown } })[SECOND_PARENT];
      if (prototype === this.prototype || prototype instanceof this) return true;
    }
    return false;
  }

  /** Its name, which need not be unique. */
  get name(): string {
    return this.#name;
  }

  /** Its army. Players of one army are allies. */
  get army(): string {
    return this.#army;
  }

  /** From 0 to 10,000. Spells lower it. A type may set its own, and the value is kept within that range. */
  get moral(): number {
    return this.#moral;
  }

  protected set moral(value: number) {
    this.#moral = vital(`${typeName(this)}'s moral`, value);
  }

  /** From 0 to 10,000. Strength lowers it. A type may set its own, and the value is kept within that range. */
  get health(): number {
    return this.#health;
  }

  protected set health(value: number) {
    this.#health = vital(`${typeName(this)}'s health`, value);
  }

  /** Whether moral or health has reached 0. */
  get isDead(): boolean {
    return this.moral === 0 || this.health === 0;
  }

  /** Whether this is a {@link Fellowship}. */
  isFellowship(): this is Fellowship {
    return false;
  }

  /** Pays 100 moral and 100 health, neither going below 1, and then returns {@link attackPower}. */
  attack(): Hit {
    const pay = (value: number): number => Math.max(value - ATTACK_COST, Math.min(value, 1));
    setVitals(this, pay(this.#moral), pay(this.#health));
    return this.attackPower();
  }

  /**
   * Takes what {@link defensePower} lets through.
   *
   * @returns Whether the player is now dead.
   */
  defense(hit: Hit): boolean {
    const { spell, strength } = this.defensePower(hit);
    setVitals(this, Math.max(0, this.#moral - spell), Math.max(0, this.#health - strength));
    return this.isDead;
  }

  /**
   * The hit that it would deal now: an empty hit, passed through {@link hitPower} and then {@link castSpell}. It
   * changes nothing.
   *
   * @throws {@link WarError} `plugin-error` if a hook throws, `invalid-amount` if it returns no valid hit, and
   * `async-override` if it is `async`.
   */
  attackPower(): Hit {
    return this.#hook("castSpell", this.#hook("hitPower", new Hit(0, 0)));
  }

  /**
   * The part of a hit that would get through {@link shield} and then {@link counterspell}. It changes nothing.
   *
   * @throws {@link WarError} `plugin-error` if a hook throws, `invalid-amount` if it returns no valid hit, and
   * `async-override` if it is `async`.
   */
  defensePower(hit: Hit): Hit {
    return this.#hook("counterspell", this.#hook("shield", hit));
  }

  /** Adds 250 to moral and health, up to 10,000. */
  rest(): void {
    if (this.isDead) return;
    setVitals(this, Math.min(MAX_VITAL, this.#moral + REST_GAIN), Math.min(MAX_VITAL, this.#health + REST_GAIN));
  }

  /** A type with state of its own returns it here as JSON, for saved games and forecasts. */
  saveState(): unknown {
    return undefined;
  }

  /** Puts back what {@link saveState} returned. It is not called for a player that was saved with none. */
  loadState(json: unknown): void {}

  /** Hook: lowers an incoming hit, before {@link counterspell}. */
  protected shield(hit: Hit): Hit {
    return hit;
  }

  /** Hook: adds to an outgoing hit, before {@link castSpell}. */
  protected hitPower(hit: Hit): Hit {
    return hit;
  }

  /** Hook: lowers an incoming hit, after {@link shield}. */
  protected counterspell(hit: Hit): Hit {
    return hit;
  }

  /** Hook: adds to an outgoing hit, after {@link hitPower}. */
  protected castSpell(hit: Hit): Hit {
    return hit;
  }

  #hook(hook: Hook, hit: Hit): Hit {
    return guarded(this, hook, () => asHit(this[hook](hit)));
  }
}

/** Runs the constructors of `Class` on a player that already exists, which gives it their fields, `#private` too. */
export function constructOn(host: Player, Class: abstract new (name: string, army: string) => Player): void {
  adopted = host;
  try {
    Reflect.construct(Class, [host.name, host.army], host.constructor);
  } finally {
    adopted = undefined;
  }
}

export function isPlayerClass(value: unknown): value is PlayerClass {
  return typeof value === "function" && value.prototype instanceof Player;
}

export function kindOf(Class: object): PlayerKind {
  const what = `${show(Class)}.kind`;
  // An inherited kind would save the player as its parent.
  const kind = Object.hasOwn(Class, "kind") ? (Class as { kind: unknown }).kind : undefined;
  if (!isRecord(kind))
    throw new WarError("invalid-player", `${what} is missing. Add "static readonly kind = { name }".`);
  checkKeys("invalid-player", what, kind, ["id", "name"]);
  refuseStrayStatics("invalid-player", Class, "kind", ["id"]);
  checkName("invalid-player", `${what}.name`, kind.name);
  whole("invalid-player", `${what}.id`, kind.id ?? 0);
  return kind as unknown as PlayerKind;
}

const blamed = new WeakSet<object>();

/** Runs a method that a plugin may have overridden, and names the class in whatever goes wrong. */
export function guarded<T>(player: Player, method: string, call: () => T): T {
  try {
    const returned = call();
    if (returned instanceof Promise) throw asyncRefusal(returned);
    return returned;
  } catch (cause) {
    if (cause instanceof WarError && blamed.has(cause)) throw cause;
    const message = `${typeName(player)}.${method} failed for ${show(player.name)}: ${printable(messageOf(cause))}`;
    const error = new WarError(cause instanceof WarError ? cause.code : "plugin-error", message, { cause });
    blamed.add(error);
    throw error;
  }
}

export function asHit(value: unknown): Hit {
  if (value instanceof Hit) return value;
  if (value instanceof Promise) throw asyncRefusal(value);
  if (isRecord(value)) return new Hit(value.spell as number, value.strength as number);
  throw new WarError("invalid-amount", `It must return a Hit, but returned ${show(value)}.`);
}

function asyncRefusal(promise: Promise<unknown>): WarError {
  promise.catch(() => undefined);
  return new WarError("async-override", `It is async, but a fight cannot wait. Remove "async".`);
}

function typeName({ constructor }: Player): string {
  return Object.hasOwn(constructor, "kind") ? (constructor as PlayerClass).kind.name : show(constructor);
}

function shortened(what: string, text: unknown): string {
  if (typeof text !== "string")
    throw new WarError("invalid-player", `A player's ${what} must be text, but is ${show(text)}.`);
  // By code point, so that no character is cut in half.
  return text.length <= NAME_LENGTH
    ? text
    : Array.from(text.slice(0, 2 * NAME_LENGTH))
        .slice(0, NAME_LENGTH)
        .join("");
}

function vital(what: string, value: number): number {
  return Math.max(0, Math.min(MAX_VITAL, whole("invalid-amount", what, value, Number.MIN_SAFE_INTEGER)));
}
