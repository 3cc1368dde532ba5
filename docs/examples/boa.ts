import { Animal, Status } from "@war/core";

class Grabbed extends Status {
  override readonly name = "Grabbed";
  override readonly preventsActing = true;
  override readonly endsWithSource = true;
  #squeeze = 0;

  override tick(): void {
    this.bearer.takeDamage(++this.#squeeze);
  }
}

/** Grabs one enemy, which then cannot act, and squeezes harder each turn until one of them dies. */
export default class Boa extends Animal {
  static readonly species = { name: "Boa", maxHp: 22, damage: 0, emoji: "🪢" };
  #prey: Animal | undefined;

  override attack(): void {
    if (this.#prey && !this.#prey.isDead) return;
    [this.#prey] = this.targets();
    this.#prey?.addStatus(new Grabbed());
  }
}
