import { draftOf } from "../app/drafts.ts";
import { gameRegistry } from "../app/game.ts";
import type { Store } from "../app/state.ts";
import { unfinishedIn } from "../app/use-box.ts";
import { placeOfCard } from "./card-box.ts";

/** What a download lacks, to follow the news of it. */
export function leftOutOfFile(store: Store): string {
  const { work, drafts, sheet } = store;
  const { animals, items } = gameRegistry(true, sheet);
  const edited = Object.keys(work.drafts);
  const ids = [...new Set([...edited, ...[...animals, ...items].map(({ name }) => name)])];
  const lacks = (what: string, mark: string, some: readonly string[]): string =>
    some.length > 0
      ? ` It lacks your ${what} on ${some.map((id) => draftOf(work, id).name).join(", ")}, which is marked “${mark}”.`
      : "";
  const leftOut = edited.filter((id) => !drafts.includes(draftOf(work, id)));
  const unfinished = ids.filter((id) => unfinishedIn(store, placeOfCard(store, id)).length > 0);
  return lacks("work", "left out", leftOut) + lacks("typing", "not stored", unfinished);
}
