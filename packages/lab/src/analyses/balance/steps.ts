// The changes that are tried for a card.
import { singularsOf, speciesOf, traitsOf, type Registry } from "@war/core";
import { findKnobs, type Knob } from "../../game/knobs.ts";
import { FURTHEST, numberOf, type Setting } from "./settings.ts";

/** New values, by the index of their knob. */
export type Change = ReadonlyMap<number, number>;

/** Which steps to try. They are factors, since a patch's size goes by those, but each is at least 1. */
export interface Reach {
  readonly factors: readonly number[];
  /** For HP and damage together. The two multiply, so a card may need both. */
  readonly together: readonly number[];
  /** For more of one and less of the other, which changes a card's battles, and its strength by less than any one step does. */
  readonly trades: readonly number[];
  /** Whether the numbers of abilities are turned both ways. Most make a card stronger, but not all. */
  readonly isBlind: boolean;
}

/** For a card that is outside its goal, for one that those steps did not help, for one about to be given up, and for one that may only help another. */
export const REACHES = {
  first: { factors: [1.05, 1.15, 1.4, 2], together: [1.05, 1.4], trades: [], isBlind: false },
  again: { factors: [1.05, 1.25, 1.7, 3], together: [1.15, 2], trades: [1.05, 1.3], isBlind: true },
  last: { factors: [5, 12, FURTHEST], together: [5], trades: [], isBlind: true },
  helping: { factors: [1.05, 1.3], together: [], trades: [1.05], isBlind: true },
} satisfies Record<string, Reach>;

export class Steps {
  readonly #knobs: readonly Knob[];
  /** For each knob, the whole number that it is one level of: `damage`, `damageAt2` and so on. Each is a free knob's index, or a fixed value. */
  readonly #levels: readonly (readonly { readonly at: number; readonly value: number }[])[];
  readonly #numbered: ReadonlySet<string>;
  readonly #byCard = new Map<string, number[]>();

  constructor(registry: Registry, knobs: readonly Knob[]) {
    this.#knobs = knobs;
    const indices = new Map(knobs.map(({ name }, at) => [name, at]));
    const numbers = new Map<string, { at: number; value: number }[]>();
    const all = findKnobs(registry, "*");
    this.#numbered = new Set(all.filter(({ key }) => key !== "cost").map(({ animal }) => animal));
    for (const knob of all)
      numbers.set(numberOf(knob), [
        ...(numbers.get(numberOf(knob)) ?? []),
        { at: indices.get(knob.name) ?? -1, value: knob.value },
      ]);
    this.#levels = knobs.map((knob) => numbers.get(numberOf(knob)) ?? []);
    // An animal that is only summoned, or an item that is not for sale, bears on the cards that name it. If none does, code may.
    const cards = [...registry.animals, ...(registry.rules.shop ? registry.items : [])].filter(
      ({ Class }) => !speciesOf(Class).summonOnly,
    );
    const texts = cards.map(({ Class }) =>
      traitsOf(Class)
        .map(({ description }) => description)
        .join(" ")
        .toLowerCase(),
    );
    const owners = (name: string): typeof cards => {
      const own = cards.filter((card) => card.name === name);
      const isNamed = (text = ""): boolean =>
        text.includes(name.toLowerCase()) ||
        text.split(/\W+/).some((word) => singularsOf(word).includes(name.toLowerCase()));
      const namers = own.length > 0 ? own : cards.filter((_, at) => isNamed(texts[at]));
      return namers.length > 0 ? namers : cards;
    };
    for (const name of new Set(knobs.map(({ animal }) => animal))) {
      const own = [...knobs.keys()].filter((at) => knobs[at]?.animal === name);
      for (const card of owners(name)) this.#byCard.set(card.name, [...(this.#byCard.get(card.name) ?? []), ...own]);
    }
  }

  /** Whether it has numbers of its own, and none of them may turn. */
  isLocked(card: string): boolean {
    return this.#numbered.has(card) && !this.#byCard.has(card);
  }

  /** The knobs of its numbers. Of one with levels, that is the first in play. */
  #numbersOf(card: string): number[] {
    return (this.#byCard.get(card) ?? []).filter(
      (at) => this.#levels[at]?.find((level) => this.#knobs[level.at]?.isInPlay)?.at === at,
    );
  }

  /** @param direction - 1 if it should be stronger, -1 if weaker, and 0 if either may help. */
  forward(card: string, setting: Setting, direction: number, { factors, together, trades, isBlind }: Reach): Change[] {
    const leads = this.#numbersOf(card);
    const stepped = (at: number, sign: number, factor: number): Change | undefined => {
      const value = setting[at] as number;
      return this.#moved(
        at,
        sign * Math.max(1, Math.round(Math.abs(value * factor ** (sign * Math.sign(value)) - value))),
        setting,
      );
    };
    const singles = leads.flatMap((at) => {
      const { trait, key } = this.#knobs[at] as Knob;
      const signs = direction === 0 || (trait && isBlind) ? [1, -1] : [key === "cost" ? -direction : direction];
      return signs.flatMap((sign) => factors.map((factor) => stepped(at, sign, factor)));
    });
    const [hp, damage] = ["maxHp", "damage"].map((key) =>
      leads.find((at) => this.#knobs[at]?.name === `${card}.${key}`),
    );
    const both = (first: number, second: number, factor: number): Change[] =>
      hp === undefined || damage === undefined
        ? []
        : [new Map([...(stepped(hp, first, factor) ?? []), ...(stepped(damage, second, factor) ?? [])])];
    const doubles = [
      ...together.flatMap((factor) => both(direction, direction, factor)),
      ...trades.flatMap((factor) => [...both(1, -1, factor), ...both(-1, 1, factor)]),
    ];
    const changes = [...singles, ...doubles].filter((change) => change?.size) as Change[];
    return [...new Map(changes.map((change) => [[...change].join(), change])).values()];
  }

  /** Taking back all of a card's changes, and then each one. */
  back(card: string, setting: Setting): Change[] {
    const changed = (this.#byCard.get(card) ?? []).filter((at) => setting[at] !== this.#knobs[at]?.value);
    const numbers = [...new Set(changed.map((at) => this.#levels[at]))].map((levels) =>
      changed.filter((at) => this.#levels[at] === levels),
    );
    const groups = numbers.length > 1 ? [changed, ...numbers] : numbers;
    return groups.map((group) => new Map(group.map((at) => [at, this.#knobs[at]?.value ?? 0])));
  }

  /** All of a number's levels that are in play move together, and the others as far as they must to keep their order. */
  #moved(lead: number, step: number, setting: Setting): Change | undefined {
    const levels = this.#levels[lead] ?? [];
    const change = new Map<number, number>();
    let last: number | undefined;
    for (const [index, { at, value: first }] of levels.entries()) {
      const knob = this.#knobs[at];
      // Levels that are equal must not fall either.
      const order =
        first < (levels[index - 1]?.value ?? first) ? -1 : first === levels[index - 1]?.value && first < 0 ? -1 : 1;
      let value = knob?.isInPlay ? Math.max(knob.min, Math.min(knob.max, (setting[at] ?? first) + step)) : first;
      if (last !== undefined && (value - last) * order < 0) value = last;
      if (knob ? value !== setting[at] && (value < knob.min || value > knob.max) : value !== first) return undefined;
      if (knob && value !== setting[at]) change.set(at, value);
      last = value;
    }
    return change;
  }
}
