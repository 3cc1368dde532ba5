import { printable, WarError, type ShopReactionName } from "@war/core";
import type { Reaction } from "./card.ts";
import type { ShopTeam } from "./team.ts";
import type { ShopUnit } from "./unit.ts";

/** An animal's own reaction to each deed, and its allies'. */
const DEEDS = {
  Bought: ["onBought", "onAllyBought"],
  Sold: ["onSold", "onAllySold"],
  LevelUp: ["onLevelUp", "onAllyLevelUp"],
  GivenItem: ["onGivenItem", "onAllyGivenItem"],
} as const;

/** For one move. It is several times what a full team could set off without a loop, and well within the stack. */
const MOST_REACTIONS = 500;

/** Runs what a team's cards do in the shop: each at once, and so depth first. */
export class Reactions {
  /** Who has reacted to this move. */
  readonly #fired: ShopUnit[] = [];
  readonly #team: ShopTeam;
  /** What a card threw. It leaves a move half made, and so ends the run. */
  failure: WarError | undefined = undefined;

  constructor(team: ShopTeam) {
    this.#team = team;
  }

  beginMove(): void {
    if (this.failure) throw this.failure;
    if (this.#fired.length > 0) this.#fired.length = 0;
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
      if (this.#fired.push(unit) > MOST_REACTIONS) throw (this.failure ??= this.#runaway());
      try {
        const result = run(unit, counts, about, undefined);
        if (result instanceof Promise) throw new WarError("async-override", 'A shop cannot wait. Remove "async".');
      } catch (cause) {
        const problem = cause instanceof Error ? cause.message : String(cause);
        const message = `${item ?? unit.name} failed in the shop, in round ${this.#team.shop.round}: ${problem}`;
        throw (this.failure ??= new WarError("plugin-error", printable(message), { cause }));
      }
    }
  }

  #runaway(): WarError {
    const names = new Set(this.#fired.slice(-MOST_REACTIONS / 2).map(({ name }) => name));
    const chain = `In round ${this.#team.shop.round}, a chain of abilities in the shop never ended: ${[...names].join(", ")}.`;
    return new WarError("runaway-chain", printable(`${chain} Give one of them a limit, such as "once".`));
  }
}
