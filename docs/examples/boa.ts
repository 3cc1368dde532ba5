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

export default class Boa extends Animal {
  static readonly species = {
    name: "Boa",
    maxHp: 22,
    damage: 0,
    emoji: "🪢",
    description: "Grabs one enemy, which then cannot act, and squeezes harder each turn until one of them dies.",
  };
  #prey: Animal | undefined;

  override attack(): void {
    if (this.#prey && !this.#prey.isDead) return;
    [this.#prey] = this.targets();
    this.#prey?.addStatus(new Grabbed());
  }
}
