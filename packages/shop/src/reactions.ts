import { printable, WarError, type ShopReactionName } from "@war/core";
import type { Reaction } from "./card.ts";
import { messageOf } from "./refusals.ts";
import type { ShopTeam } from "./team.ts";
import type { ShopUnit } from "./unit.ts";

/** An animal's own reaction to each deed, and its allies'. */
const DEEDS = {
  Bought: ["onBought", "onAllyBought"],
  Sold: ["onSold", "onAllySold"],
  LevelUp: ["onLevelUp", "onAllyLevelUp"],
  GivenItem: ["onGivenItem", "onAllyGivenItem"],
} as const;

/** How many reactions may each be set off by the last. It is far more than limits allow a team, and well within the stack. */
const LONGEST_CHAIN = 500;
/** For one move, since a chain that branches can be endless for all purposes without being long. */
const MOST_REACTIONS = 100_000;

/** Runs what a team's cards do in the shop: each at once, and so depth first. */
export class Reactions {
  /** The cards whose reactions are under way, from the first. */
  readonly #chain: string[] = [];
  #count = 0;
  readonly #team: ShopTeam;
  /** What a card threw. It leaves a move half made, and so ends the run. */
  failure: WarError | undefined = undefined;

  constructor(team: ShopTeam) {
    this.#team = team;
  }

  beginMove(): void {
    if (this.failure) throw this.failure;
    this.#count = 0;
  }

  /** Tells an animal what happened to it, and then its allies from the front. */
  tell(deed: keyof typeof DEEDS, unit: ShopUnit): void {
    const [own, allies] = DEEDS[deed];
    // An item's "When bought" is about the item, and not its holder.
    const { reactions } = deed === "Bought" ? unit.card.variant(unit.level, unit.now.keywords) : unit.variant;
    this.run(unit, reactions[own]);
    this.tellAll(allies, unit);
  }

  tellAll(name: ShopReactionName, about?: ShopUnit): void {
    for (const unit of this.#team.units) if (unit !== about) this.run(unit, unit.variant.reactions[name], about);
  }

  /** @param item - The name of the item that they are from, if it is being bought. */
  run(unit: ShopUnit, reactions: readonly Reaction[], about?: ShopUnit, item?: string): void {
    for (const { trait, run } of reactions) {
      const key = item ?? trait?.name ?? "";
      const counts = (unit.counts ??= new Map<string, number[]>()).get(key) ?? [];
      unit.counts.set(key, counts);
      const name = item ?? (trait?.item ? trait.name : unit.name);
      if (this.#chain.push(name) > LONGEST_CHAIN || ++this.#count > MOST_REACTIONS)
        throw (this.failure ??= this.#runaway());
      try {
        const result = run(unit, counts, about, undefined);
        if (result instanceof Promise) throw new WarError("async-override", 'A shop cannot wait. Remove "async".');
      } catch (cause) {
        const message = `${name} failed in the shop, in round ${this.#team.shop.round}: ${messageOf(cause)}`;
        throw (this.failure ??= new WarError("plugin-error", printable(message), { cause }));
      }
      this.#chain.pop();
    }
  }

  #runaway(): WarError {
    // The first may only have led to the loop, and the last may only be listening to it.
    const names = new Set(this.#chain.slice(-LONGEST_CHAIN / 2, -1));
    const chain = `In round ${this.#team.shop.round}, a chain of abilities in the shop never ended: ${[...names].join(", ")}.`;
    return new WarError("runaway-chain", printable(`${chain} Give one of them a limit, such as "once".`));
  }
}
