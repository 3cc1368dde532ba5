import { Catalog } from "../../catalog.ts";
import { Random } from "../../random.ts";
import type { AnimalClass } from "../plugin-api/animal.ts";
import type { Status } from "../plugin-api/status.ts";
import { TEAM_SIZE } from "../plugin-api/team.ts";
import { Chain } from "./chain.ts";
import { Fighter } from "./fighter.ts";
import type { EventSink } from "./held-events.ts";
import { Ruleset } from "./ruleset.ts";
import { Side } from "./side.ts";

/** What all the animals of one game share. */
export class Battle {
  readonly ruleset: Ruleset;
  /** Every animal that has taken part, by instance number. */
  readonly fighters: (Fighter | undefined)[];
  readonly chain: Chain;
  readonly first: Side;
  readonly second: Side;
  /** Absent while nobody listens, so that `events?.emit({…})` builds no object. */
  events: EventSink | undefined = undefined;
  /** Whether any status has been added. Until then, none is looked for. */
  hasStatuses = false;
  /** During {@link Side.creditTo}: the ally to name, and the depth of the call that asked. */
  credited: { readonly agent: Fighter; readonly depth: number } | undefined = undefined;
  /** While a status changes damage that is still to be told: the status, and where to note that it ended. */
  modifying: { readonly status: Status; readonly usedUp: Status[] } | undefined = undefined;
  readonly #seed: number;
  #random: Random | undefined = undefined;

  constructor(ruleset: Ruleset, seed: number) {
    this.ruleset = ruleset;
    this.#seed = seed;
    this.fighters = new Array<Fighter | undefined>(2 * TEAM_SIZE);
    this.chain = new Chain(this.fighters);
    this.first = new Side(this, 1);
    this.second = new Side(this, 2);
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
  const ruleset = new Ruleset(new Catalog("animal"), [], []);
  const side = new Battle(ruleset, 0).first;
  // No turn ever comes to renew its allowance.
  side.battle.chain.allow(Infinity);
  const fighter = side.place(new Fighter(ruleset.fielded(Class), side, 0, 0));
  side.markAlive(fighter);
  return fighter;
}
