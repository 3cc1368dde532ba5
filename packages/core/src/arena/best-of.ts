import { refuseOtherCopy } from "../brand.ts";
import { isList } from "../checks.ts";
import { messageOf, WarError } from "../errors.ts";
import { show } from "../text.ts";
import { Fellowship } from "./fellowship.ts";
import { Hit } from "./hit.ts";
import { asHit, constructOn, HOOKS, isPlayerClass, Player, SECOND_PARENT, type Hook } from "./player.ts";

type Parent = abstract new (name: string, army: string) => Player;
type Methods = Record<Hook, (this: Player, hit: Hit) => unknown> & Pick<Player, "saveState" | "loadState">;

const BEST = { shield: Math.min, counterspell: Math.min, hitPower: Math.max, castSpell: Math.max };

/**
 * A base class with two parents, and one name, army, moral and health between them.
 *
 * Each of the four hooks gives the same hit to both parents and keeps the best spell and the best strength: the larger
 * in attack, the smaller in defence. Both parents' fields are initialised and both their states are saved. For any
 * other member that both define, the first parent wins.
 *
 * Parents that share a class with `#private` fields cannot be combined, since its fields would be made twice.
 *
 * @throws {@link WarError} `invalid-player` unless the parents are two different player types, neither of them a
 * Fellowship. Parents that share `#private` fields are refused when a player is made.
 *
 * @example
 * ```ts
 * import { bestOf } from "@war/core";
 * import { Knight, Wizard } from "@war/players";
 *
 * export default class Paladin extends bestOf(Knight, Wizard) {
 *   static readonly kind = { name: "Paladin" };
 * }
 * ```
 */
export function bestOf<First extends Player, Second extends Player>(
  First: abstract new (name: string, army: string) => First,
  Second: abstract new (name: string, army: string) => Second,
): new (name: string, army: string) => First & Second {
  const parents: [Parent, Parent] = [checkParent(First), checkParent(Second)];
  const pair = `${show(First)} and ${show(Second)}`;
  if (parents[0] === parents[1])
    throw new WarError("invalid-player", `bestOf needs two different parents, but got ${pair}.`);

  class Best extends parents[0] {
    constructor(name: string, army: string) {
      super(name, army);
      const firstFields = Object.getOwnPropertyDescriptors(this);
      try {
        constructOn(this, Second);
      } catch (cause) {
        const advice = "Parents cannot share a class that has #private members.";
        throw new WarError("invalid-player", `bestOf cannot combine ${pair}: ${messageOf(cause)}. ${advice}`, {
          cause,
        });
      }
      Object.defineProperties(this, firstFields);
    }
  }
  Object.defineProperty(Best, "name", { value: `bestOf(${First.name}, ${Second.name})` });
  Object.defineProperty(Best.prototype, SECOND_PARENT, { value: Second });

  const [first, second] = [First.prototype as Methods, Second.prototype as Methods];
  const own = ownMembers(first);
  for (const [key, member] of ownMembers(second)) if (!own.has(key)) Object.defineProperty(Best.prototype, key, member);
  for (const [key, value] of Object.entries({ ...combinedHooks(first, second), ...combinedState(first, second) })) {
    Object.defineProperty(Best.prototype, key, { value, writable: true, configurable: true });
  }
  return Best as never;
}

function checkParent(Class: Parent): Parent {
  refuseOtherCopy(Class, show(Class));
  if (isPlayerClass(Class) && Class.prototype !== Fellowship.prototype && !(Class.prototype instanceof Fellowship))
    return Class;
  throw new WarError("invalid-player", `bestOf takes standalone player types, not ${show(Class)}.`);
}

/** What a type defines or inherits, leaving out what every Player has. */
function ownMembers(prototype: object): Map<PropertyKey, PropertyDescriptor> {
  if (prototype === Player.prototype) return new Map();
  const members = ownMembers(Object.getPrototypeOf(prototype) as object);
  for (const key of Reflect.ownKeys(prototype)) {
    if (key !== SECOND_PARENT) members.set(key, Object.getOwnPropertyDescriptor(prototype, key) ?? {});
  }
  return members;
}

function combinedHooks(first: Methods, second: Methods): Partial<Methods> {
  const combine = (hook: Hook) =>
    function (this: Player, hit: Hit): Hit {
      const [a, b] = [asHit(first[hook].call(this, hit)), asHit(second[hook].call(this, hit))];
      return new Hit(BEST[hook](a.spell, b.spell), BEST[hook](a.strength, b.strength));
    };
  return Object.fromEntries(HOOKS.map((hook) => [hook, combine(hook)]));
}

/** Where both parents keep state, it is saved as a pair. Where one does, its methods serve as they are. */
function combinedState(...parents: Methods[]): Partial<Methods> {
  if (parents.some(({ saveState }) => saveState === Player.prototype.saveState)) return {};
  return {
    saveState(): unknown {
      return parents.map((parent) => ({ state: parent.saveState.call(this) }));
    },
    loadState(json: unknown): void {
      if (!isList(json)) throw new WarError("invalid-file", `Its state must be a list of two, but is ${show(json)}.`);
      parents.forEach((parent, index) => {
        const state = (json[index] as { state?: unknown } | undefined)?.state;
        if (state !== undefined) parent.loadState.call(this, state);
      });
    },
  };
}
