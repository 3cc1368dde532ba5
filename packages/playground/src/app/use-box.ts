// What is typed in a box is a draft. It is committed whole or not at all: on Enter, on leaving the box, or before any other
// action. Until then it is kept under the box's place, through other cards and reloads. Escape drops it.
import type { TargetedEvent, TargetedKeyboardEvent } from "preact";
import type { Store, StoreProps } from "./state.ts";

export interface BoxProps extends StoreProps {
  /** Tells it from every other box, from the general to the particular. */
  readonly place: readonly (string | number)[];
  /** What is stored. */
  readonly value: string;
  /** Why some text cannot be stored. */
  readonly check: (text: string) => string | undefined;
  /** Returns false if it could not store the text after all. */
  readonly commit: (text: string) => unknown;
}

type Control = HTMLInputElement | HTMLTextAreaElement;

interface Box {
  readonly text: string;
  readonly isUnfinished: boolean;
  readonly problem: string | undefined;
  readonly type: (text: string) => void;
  readonly handlers: {
    readonly onInput: (event: TargetedEvent<Control>) => void;
    readonly onBlur: (event: TargetedEvent<Control>) => void;
    readonly onKeyDown: (event: TargetedKeyboardEvent<Control>) => void;
  };
}

const keyOf = (place: BoxProps["place"]): string => place.map((part) => `${JSON.stringify(part)},`).join("");

/** The keys of the unfinished boxes whose places begin so. */
export function unfinishedIn({ typed }: Store, place: BoxProps["place"]): string[] {
  return Object.keys(typed).filter((key) => key.startsWith(keyOf(place)) && typed[key] !== undefined);
}

export function useBox({ store, place, value, check, commit }: BoxProps): Box {
  const key = keyOf(place);
  const draft = store.typed[key];
  const drop = (): void => store.type({ [key]: undefined });
  const type = (text: string): void => {
    if (text === value) return drop();
    store.type({ [key]: text }, () => {
      const problem = check(text);
      if (problem) store.say(`“${text}” is not stored. ${problem}`);
      else if (commit(text) !== false) drop();
    });
  };
  const handlers: Box["handlers"] = {
    onInput: ({ currentTarget }) => type(currentTarget.value),
    // A look at another window leaves the box active, and its text half typed.
    onBlur: ({ currentTarget }) => document.activeElement !== currentTarget && store.settle(),
    onKeyDown(event) {
      if (event.key === "Escape") drop();
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      type(event.currentTarget.value);
      store.settle();
    },
  };
  const problem = draft === undefined ? undefined : check(draft);
  return { text: draft ?? value, isUnfinished: draft !== undefined && draft !== value, problem, type, handlers };
}
