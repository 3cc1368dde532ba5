import { WarError } from "../../../errors.ts";
import type { Animal } from "../../plugin-api/animal.ts";
import { REACTION_NAMES, victimOf, type Reaction, type ReactionName } from "../../plugin-api/reactions.ts";
import type { DueReaction } from "../../plugin-api/turns.ts";
import { MAX_ANCESTORS } from "../calls/limits.ts";
import { nameOfActor } from "../calls/names.ts";
import type { Fighter } from "../board/fighter.ts";

/** A reaction that a step has held back. */
export class Due implements DueReaction {
  readonly animal: Animal;
  private readonly fighter: Fighter;
  private readonly number: Reaction;
  private readonly first: unknown;
  private readonly second: unknown;
  /** The reaction that brought it about, if one did. */
  private readonly parent: Due | undefined;
  private readonly ancestors: number;
  private hasRun = false;

  constructor(fighter: Fighter, reaction: Reaction, first: unknown, second: unknown) {
    this.animal = fighter.animal;
    this.fighter = fighter;
    this.number = reaction;
    this.first = first;
    this.second = second;
    this.parent = fighter.battle.lastRun;
    this.ancestors = this.parent === undefined ? 0 : this.parent.ancestors + 1;
  }

  get reaction(): ReactionName {
    return REACTION_NAMES[this.number] as ReactionName;
  }

  get victim(): Animal | undefined {
    return victimOf(this.number, this.animal, this.first);
  }

  get run(): () => void {
    return () => this.perform();
  }

  private get name(): string {
    return `${nameOfActor(this.fighter, this.number)}.${this.reaction}`;
  }

  private perform(): void {
    const { battle, chain, limits } = this.fighter;
    if (battle.due === undefined)
      throw new WarError("plugin-error", `${this.name} was run outside a step. Use battle.step(due.run).`);
    if (this.hasRun) throw new WarError("plugin-error", `${this.name} was run twice. A due reaction runs once.`);
    if (this.ancestors > MAX_ANCESTORS) {
      // The error is the animal's, and not the turn rule's.
      chain.enterReaction(this.number, this.fighter);
      throw limits.stop("over 1,000 reactions each set off the next", this.lineage(8));
    }
    this.hasRun = true;
    battle.lastRun = this;
    if (!this.fighter.skips(this.number)) this.fighter.react(this.number, this.first, this.second);
  }

  private lineage(length: number): string[] {
    return length > 0 && this.parent ? [...this.parent.lineage(length - 1), this.name] : ["…"];
  }
}
