// Calls in words, for errors.
import { WarError } from "../../../errors.ts";
import { REACTION_NAMES } from "../../plugin-api/reactions.ts";
import type { Fighter } from "../board/fighter.ts";
import { Action } from "./action.ts";
import type { Chain } from "./chain.ts";

const METHODS = ["attack", "strike", "defend", "takeDamage", "heal", "die", "constructor", "The turns rule"];

/** The call at a depth, by default the innermost, as `Porcupine.defend`. */
export function nameOfCall(chain: Chain, depth = chain.depth - 1): string {
  const { actor, action, name = "A plugin" } = chain.at(depth);
  const method = METHODS[action] ?? REACTION_NAMES[action - Action.Reaction] ?? name;
  return actor ? `${nameOfActor(actor, action - Action.Reaction)}.${method}` : method;
}

/** An animal with the items and named traits that have a part in one of its reactions, as `Ox+Honey`. */
export function nameOfActor({ name, kit }: Fighter, reaction: number): string {
  return (
    kit.reactions[reaction]?.reduce((text, { trait }) => (trait.inborn ? text : `${text}+${trait.name}`), name) ?? name
  );
}

export function innermostCalls(chain: Chain, count: number): string[] {
  const { depth } = chain;
  // A turn rule that only ran the others has no part in their chain.
  const length = depth > 1 && chain.at(0).action === Action.Turns ? depth - 1 : depth;
  const shown = Math.min(length, count);
  const calls = Array.from({ length: shown }, (_, index) => nameOfCall(chain, depth - shown + index));
  return length > shown ? ["…", ...calls] : calls;
}

/** What plugin code gave back shows an `async` function, even one that was compiled to a plain one. */
export function refusePromise(chain: Chain, returned: unknown): void {
  if (!(returned instanceof Promise)) return;
  returned.catch(() => undefined);
  throw new WarError("async-override", `${nameOfCall(chain)} is async, but a battle cannot wait. Remove "async".`);
}
