// The language is tables of phrases, and a plugin adds to them with the functions that ours are made with.
import {
  Animal,
  printable,
  SHOP_REACTIONS,
  WarError,
  type Lasting,
  type Phrase,
  type Profile,
  type ReactionName,
  type ShopReactionName,
  type Unit,
} from "@war/core";
import { tokensOf } from "./pattern.ts";

/** The gaps that hold something other than one number, with what a phrase's function is given for each. */
interface OtherGaps {
  whom: unknown;
  one: { readonly one: Unit };
  tag: { readonly fits: (unit: Unit) => boolean };
  filters: OtherGaps["tag"];
  name: { readonly name: string };
  trait: { readonly trait: string };
  // The rest are ours alone.
  gift: { readonly damage?: number; readonly hp?: number };
  boon: OtherGaps["gift"];
  each: { readonly each?: number };
  lasting: { readonly lasts?: Lasting };
  newcomers: {
    /** Absent for a random one. */
    readonly name?: string;
    readonly count?: number;
    readonly admits: (profile: Profile) => boolean;
    /** Whether its event is an ally's death. */
    readonly mourns: boolean;
  };
  numbers: OtherGaps["gift"];
  rank: { readonly atItsLevel?: true };
}

type Gap<Text extends string> = Text extends keyof OtherGaps
  ? OtherGaps[Text]
  : Readonly<Record<Text extends `+${infer Name}` | `${infer Name}:amount` ? Name : Text, number>>;

/**
 * What stood in the gaps of a phrase with these words.
 *
 * | Gap | Takes | Gives |
 * | --- | --- | --- |
 * | `{gems}`, with any name | A whole number, or one for each level. Each is a knob. | `gems` |
 * | `{+gems}` | The same, with its sign | `gems` |
 * | `{amount}`, `{gems:amount}` | An amount, such as "its damage" | `amount`, `gems` |
 * | `{whom}` | One or more targets | The effect is done to each |
 * | `{one}` | A target that is a single animal | `one`. With nobody, the phrase does nothing. |
 * | `{name}`, `{trait}` | The name of an animal; of an item or a keyword | `name`, `trait` |
 * | `{tag}`, before "ally" or "enemy" | A tag, or nothing | `fits`, which tests a unit |
 * | `{filters}` | Any filters, such as "of tier 3" | The same `fits` |
 *
 * `gem|gems` is a word that follows the number before it.
 */
export type Gaps<Words extends string> = Words extends `${string}{${infer Text}}${infer Rest}`
  ? Gap<Text> & Gaps<Rest>
  : unknown;

/**
 * What a phrase means. `self` has the sentence, and `other` is whom its event is about, if anyone: the attacker, the
 * victim or that ally.
 */
export type Meaning<Words extends string, Result> = (self: Unit, gaps: Gaps<Words>, other: Unit | undefined) => Result;

/** What an event offers to the rest of its sentence, and what a target may need of it. */
export type Subject = "the attacker" | "that ally";

export type Chosen = Unit | readonly Unit[] | undefined;

/** A phrase as its table holds it. One with no meaning only groups other phrases and gaps. */
export interface Entry extends Phrase {
  readonly means?: ((...args: never[]) => unknown) | undefined;
  readonly reaction?: ReactionName | ShopReactionName;
  /** Where it makes sense, if not in both. */
  readonly only?: "a battle" | "the shop";
  /** What a phrase with no meaning adds to the gaps of the one that it stands in. */
  readonly sets?: Readonly<Record<string, unknown>>;
  /** For a sentence that holds all the time: the hook that it is. */
  readonly hook?: "deals" | "takes";
  readonly offers?: Subject | undefined;
  readonly needs?: Subject | "dice" | "a moment" | "nothing";
}

/**
 * Defines what a sentence can do. List it in a plugin's `phrases`.
 *
 * @param words - With gaps in braces. See {@link Gaps}.
 * @param act - Called for each unit that `{whom}` chooses, or with no such gap for `self`, even if it is dead. Leave it out
 * for an effect that only a front end acts on: every effect is told in an `announce` event, with its words and numbers.
 * @throws {@link WarError} `invalid-plugin` for malformed words.
 *
 * @example
 * ```ts
 * import { defineEffect } from "@war/abilities";
 *
 * export const steal = defineEffect("steal {damage} damage from {whom}", (target, self, { damage }) => {
 *   const taken = Math.min(damage, target.damage);
 *   target.changeStats({ damage: -taken });
 *   self.changeStats({ damage: taken });
 * });
 * ```
 */
export function defineEffect<Words extends string>(
  words: Words,
  act: (target: Unit, self: Unit, gaps: Gaps<Words>, other: Unit | undefined) => void = () => undefined,
): Phrase {
  return define("effect", words, act);
}

/**
 * Defines whom a sentence can choose: one unit, a list, or `undefined`. The dead are left out of it.
 *
 * @throws {@link WarError} `invalid-plugin` for malformed words.
 *
 * @example
 * ```ts
 * import { defineTarget } from "@war/abilities";
 *
 * export const wounded = defineTarget("all wounded allies", (self) =>
 *   self.allies.living().filter((ally) => ally.hp < ally.maxHp),
 * );
 * ```
 */
export function defineTarget<Words extends string>(
  words: Words,
  choose: Meaning<Words, Unit | readonly Unit[] | undefined>,
  options: {
    /**
     * What the rest of its sentence must give it. The default, "a moment", is any event. An aura is worked out only when
     * the board changes, so it takes only a target that needs "nothing" but who stands where.
     */
    readonly needs?: Subject | "dice" | "a moment" | "nothing";
  } = {},
): Phrase {
  return define("target", words, choose, { needs: options.needs ?? "a moment" });
}

/**
 * Defines a condition, which stands between a sentence's event and its effect.
 *
 * @throws {@link WarError} `invalid-plugin` for malformed words.
 */
export function defineCondition<Words extends string>(words: Words, holds: Meaning<Words, boolean>): Phrase {
  return define("condition", words, holds);
}

/**
 * Defines when a sentence can fire: at one of an animal's reactions or a shop's, or at some of them.
 *
 * @throws {@link WarError} `invalid-plugin` for malformed words.
 *
 * @example
 * ```ts
 * import { defineEvent } from "@war/abilities";
 *
 * export const badlyHurt = defineEvent("when badly hurt", "onHurt", {
 *   when: (self) => 2 * self.hp < self.maxHp,
 *   offers: "the attacker",
 * });
 * ```
 */
export function defineEvent<Words extends string>(
  words: Words,
  reaction: ReactionName | ShopReactionName,
  options: {
    /** Whether this reaction is one that the words mean. By default, each is. `detail` is the HP that was lost, or the trait's name. */
    readonly when?: (self: Unit, gaps: Gaps<Words>, other: Unit | undefined, detail: unknown) => boolean;
    /** What the rest of the sentence may call the one whom the reaction is about. */
    readonly offers?: Subject;
  } = {},
): Phrase {
  const only = SHOP_REACTIONS.includes(reaction as ShopReactionName) ? "the shop" : "a battle";
  if (only === "a battle" && !(reaction.startsWith("on") && reaction in Animal.prototype))
    throw new WarError("invalid-plugin", printable(`The event "${words}" needs a reaction, such as "onHurt".`));
  return define("event", words, options.when ?? always, { reaction, only, offers: options.offers });
}

/**
 * Defines an amount, as in "deal damage equal to …". It is worked out for each `target`, before the effect begins. It
 * is a whole number, or `undefined` if the effect should do nothing.
 *
 * @throws {@link WarError} `invalid-plugin` for malformed words.
 */
export function defineAmount<Words extends string>(
  words: Words,
  count: (self: Unit, gaps: Gaps<Words>, other: Unit | undefined, target: Unit) => number | undefined,
): Phrase {
  return define("amount", words, count);
}

/**
 * Defines a filter, which may follow "ally", "enemy" or "a random animal". Its answer for a profile is remembered.
 *
 * @throws {@link WarError} `invalid-plugin` for malformed words.
 */
export function defineFilter<Words extends string>(
  words: Words,
  admits: (profile: Profile, gaps: Gaps<Words>) => boolean,
): Phrase {
  return define("filter", words, admits);
}

/**
 * Defines a limit, which ends a sentence and says how many times it may fire in a battle.
 *
 * @throws {@link WarError} `invalid-plugin` for malformed words.
 */
export function defineLimit<Words extends string>(words: Words, times: (gaps: Gaps<Words>) => number): Phrase {
  return define("limit", words, times);
}

export const always = (): boolean => true;

/** Other ways to fill the gap `{kind}`. What stands in their own gaps goes to the phrase that has that one. */
export function choices(kind: string, ...wordings: readonly string[]): Entry[] {
  return wordings.map((words) => ({ kind, words }));
}

export function onlyIn(only: NonNullable<Entry["only"]>, ...phrases: readonly Phrase[]): Entry[] {
  return phrases.map((phrase) => ({ ...phrase, only }));
}

export function define(kind: string, words: string, means: Entry["means"], details: Partial<Entry> = {}): Entry {
  if (typeof words !== "string" || tokensOf(words).length === 0)
    throw new WarError("invalid-plugin", `A phrase needs words, such as "stun {whom}".`);
  if (Object.prototype.toString.call(means) !== "[object Function]")
    throw new WarError("invalid-plugin", printable(`The phrase "${words}" needs a function that is not async.`));
  return Object.freeze({ kind, words, means, ...details });
}
