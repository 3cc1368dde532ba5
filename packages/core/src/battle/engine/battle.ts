import type { Emitter } from "../../emitter.ts";
import { Random } from "../../random.ts";
import type { Registry } from "../../registry.ts";
import { Chain } from "./chain.ts";
import type { BattleEvent } from "../record/events.ts";
import type { Fighter } from "./fighter.ts";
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
  /** Whether a reaction or a status has entered the battle. Until then, none is looked for. */
  reacts = false;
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
