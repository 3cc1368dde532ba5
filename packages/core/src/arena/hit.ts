import { whole } from "../checks.ts";

/** An immutable pair of whole numbers, neither negative: what one player throws at another. */
export class Hit {
  /** The part that comes off moral. */
  readonly spell: number;
  /** The part that comes off health. */
  readonly strength: number;

  /**
   * Makes a hit from its two parts.
   *
   * @throws {@link WarError} `invalid-amount` if a part is negative or fractional.
   */
  constructor(spell: number, strength: number) {
    this.spell = whole("invalid-amount", "A hit's spell", spell);
    this.strength = whole("invalid-amount", "A hit's strength", strength);
    Object.freeze(this);
  }

  /** `(spell,strength)`, as in the Arena's messages. */
  toString(): string {
    return `(${this.spell},${this.strength})`;
  }
}
