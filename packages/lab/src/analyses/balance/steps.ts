// The changes that are tried for a card.
import { singularsOf, speciesOf, traitsOf, type Registry } from "@war/core";
import { findKnobs, type Knob } from "../../game/knobs.ts";
import type { Setting } from "./settings.ts";

/** New values, by the index of their knob. */
export type Change = ReadonlyMap<number, number>;

/** As factors, since a patch's size goes by those. A step is at least 1, so a small number has fewer. */
const [STEPS, SLOW_STEPS] = [[1.04, 1.12, 1.35, 1.8], [1.3]];

export class Steps {
  readonly #knobs: readonly Knob[];
  /** For each knob, the whole number that it is one level of: `damage`, `damageAt2` and so on. Each is a free knob's index, or a fixed value. */
  readonly #levels: readonly (readonly { readonly at: number; readonly value: number }[])[];
  readonly #byCard = new Map<string, number[]>();

  constructor(registry: Registry, knobs: readonly Knob[]) {
    this.#knobs = knobs;
    const indices = new Map(knobs.map(({ name }, at) => [name, at]));
    const stem = ({ name, isInborn }: Knob): string => (isInborn ? name.replace(/At\d+$/, "") : name);
    const numbers = new Map<string, { at: number; value: number }[]>();
    for (const knob of findKnobs(registry, "*"))
      numbers.set(stem(knob), [
        ...(numbers.get(stem(knob)) ?? []),
        { at: indices.get(knob.name) ?? -1, value: knob.value },
      ]);
    this.#levels = knobs.map((knob) => numbers.get(stem(knob)) ?? []);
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

  has(card: string): boolean {
    return this.#byCard.has(card);
  }

  /**
   * A few steps of each of a card's numbers.
   *
   * @param direction - 1 if it should be stronger, -1 if weaker, and 0 if either may help. Only HP and damage surely go that way.
   * @param reach - The power to which the steps are raised.
   */
  forward(card: string, setting: Setting, direction: number, isSlow: boolean, reach: number): Change[] {
    const leads = (this.#byCard.get(card) ?? []).filter(
      (at) => this.#levels[at]?.find((level) => this.#knobs[level.at]?.isInPlay)?.at === at,
    );
    return leads.flatMap((at) => {
      const { trait, key, min, max } = this.#knobs[at] as Knob;
      const value = setting[at] as number;
      const signs = direction === 0 || trait ? [1, -1] : [key === "cost" ? -direction : direction];
      const stepped = (sign: number, factor: number): number => {
        const size = Math.abs(value * factor ** (sign * Math.sign(value) * reach) - value);
        return Math.max(min, Math.min(max, value + sign * Math.max(isSlow ? reach : 1, Math.round(size))));
      };
      const values = signs.flatMap((sign) => (isSlow ? SLOW_STEPS : STEPS).map((factor) => stepped(sign, factor)));
      return [...new Set(values)].flatMap((to) => (to === value ? [] : (this.#moved(at, to - value, setting) ?? [])));
    });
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
      let value = (setting[at] ?? first) + (knob?.isInPlay ? step : 0);
      if (last !== undefined && (value - last) * order < 0) value = last;
      if (knob ? value !== setting[at] && (value < knob.min || value > knob.max) : value !== first) return undefined;
      if (knob && value !== setting[at]) change.set(at, value);
      last = value;
    }
    return change;
  }
}
