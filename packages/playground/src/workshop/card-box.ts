import type { Registry } from "@war/core";
import type { Draft } from "../app/roster.ts";
import type { Store, StoreProps } from "../app/state.ts";
import type { BoxProps } from "../app/use-box.ts";
import type { Work } from "../app/work.ts";

/** What each part of the form takes. */
export interface CardProps extends StoreProps {
  readonly id: string;
  readonly draft: Draft;
  /** The game with the Workshop's drafts. */
  readonly registry: Registry;
}

/** Where the places of a card's boxes begin. */
export function placeOfCard({ sheet }: Store, id: string): BoxProps["place"] {
  return ["card", sheet?.name ?? "", id];
}

/**
 * What any box of a card's form takes.
 *
 * @param what - Follows the card's name in the history, as in "Cat’s damage".
 * @param within - Tells it from the others of that name.
 */
export function cardBox<Value>(
  { store, id, draft }: CardProps,
  [what, ...within]: readonly [what: string, ...within: string[]],
  change: (work: Work, value: Value) => Work,
): Pick<BoxProps, "store" | "place"> & { commit: (value: Value) => boolean } {
  return {
    store,
    place: [...placeOfCard(store, id), what, ...within],
    commit: (value) => store.edit(`the change to ${draft.name}’s ${what}`, (work) => change(work, value)),
  };
}
