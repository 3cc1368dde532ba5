import { Hit } from "@war/core";
import { Swordsman } from "@war/players";

/** A Swordsman who hits harder for every hit he has taken. Hooks must be pure, so the counting is done in `defense`. */
export default class Berserker extends Swordsman {
  static override readonly kind = { name: "Berserker" };
  #rage = 0;

  override defense(hit: Hit): boolean {
    this.#rage += 10;
    return super.defense(hit);
  }

  protected override hitPower(hit: Hit): Hit {
    const { spell, strength } = super.hitPower(hit);
    return new Hit(spell, strength + this.#rage);
  }

  override saveState(): number {
    return this.#rage;
  }

  override loadState(json: unknown): void {
    this.#rage = Number(json);
  }
}
