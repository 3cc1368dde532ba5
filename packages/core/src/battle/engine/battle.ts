import type { Emitter } from "../../emitter.ts";
import { Random } from "../../random.ts";
import type { Registry } from "../../registry.ts";
import { Chain } from "./chain.ts";
import type { BattleEvent } from "../record/events.ts";
import { Fighter } from "./fighter.ts";
import { breedOf } from "./breed.ts";
import type { AnimalClass } from "../plugin-api/animal.ts";
import { Side } from "./side.ts";
import { TEAM_SIZE } from "../plugin-api/team.ts";

/** What all the animals of one game share. */
export class Battle {
  readonly registry: Registry | undefined;
  /** Every animal that has taken part, by instance number. */
  readonly roster = new Array<Fighter | undefined>(2 * TEAM_SIZE);
  readonly chain = new Chain(this.roster);
  readonly first = new Side(this, 1);
  readonly second = new Side(this, 2);
  /** Absent while nobody listens, so that `events?.emit({…})` builds no object. */
  events: Emitter<BattleEvent> | undefined = undefined;
  /** Whether any status has been added. Until then, none is looked for. */
  hasStatuses = false;
  readonly #seed: number;
  #random: Random | undefined = undefined;

  constructor(registry: Registry | undefined, seed: number) {
    this.registry = registry;
    this.#seed = seed;
    this.first.enemy = this.second;
    this.second.enemy = this.first;
  }

  get random(): Random {
    return (this.#random ??= new Random(this.#seed));
  }

  get usedRandomness(): boolean {
    return this.#random !== undefined;
  }

  /** The instance number of the animal now acting. */
  get source(): number | null {
    return this.chain.actor?.instance ?? null;
  }
}

/** The state of an animal made with `new`, which stands alone in a battle of its own. */
export function loneFighter(Class: AnimalClass): Fighter {
  const breed = breedOf(Class);
  const side = new Battle(undefined, 0).first;
  // No turn ever comes to renew its allowance.
  side.battle.chain.allow(Infinity);
  return side.place(new Fighter(breed, breed.species.name, side, 0, 0, breed.maxHp));
}
