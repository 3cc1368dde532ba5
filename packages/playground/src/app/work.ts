// The Workshop's contents.
import type { Changes } from "@war/core";
import type { BalanceAnswer } from "@war/lab";
import type { Draft } from "./roster.ts";
import type { Sheet, SheetRules } from "./sheet.ts";

/** Drafts by identity. One of the game's own cards cannot be renamed, so its name serves. A new one has a `newId`. */
export type Drafts = Readonly<Record<string, Draft>>;

/** A balancing that was stored with no `verdict`. Its pick rates and goals were of another kind. */
export interface EarlierAnswer extends Pick<BalanceAnswer, "patch" | "changes" | "notes"> {
  readonly before: { readonly picks: readonly { readonly name: string; readonly rate: number }[] };
  readonly after: EarlierAnswer["before"];
}

/** A balancing, with the roster that it measured. */
export interface Balancing {
  /** The `fingerprint` of its sheet. */
  readonly sheet?: string | undefined;
  readonly rules?: SheetRules | undefined;
  readonly bonus: boolean;
  readonly drafts: Drafts;
  /** What each card that it changes said. Earlier versions did not store that. */
  readonly sentences?: Readonly<Record<string, string>>;
  readonly answer: BalanceAnswer | EarlierAnswer;
}

/** What a user has made of one game. */
export interface GameWork {
  readonly drafts: Drafts;
  /** By animal, the numbers that its traits had when they were unticked. */
  readonly unticked: Readonly<Record<string, Changes["traits"]>>;
}

/** Everything that Undo can take back. */
export interface Work extends GameWork {
  readonly sheet?: Sheet | undefined;
  /** The work on the page's own game, which waits while a sheet is open. */
  readonly shelved?: GameWork | undefined;
}

export const NO_WORK: GameWork = { drafts: {}, unticked: {} };

let lastTime = 0;

/** A new identity. They sort by age. */
export function newId(): string {
  lastTime = Math.max(lastTime + 1, Date.now());
  return `#${lastTime.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/** A collection's entries, with the oldest of those that have a `newId` first. */
export function inOrder<Item>(items: Readonly<Record<string, Item>>): [id: string, item: Item][] {
  return Object.entries(items).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function listOf(drafts: Drafts): Draft[] {
  return inOrder(drafts).map(([, draft]) => draft);
}

/** The identity of the animal that has a name among these drafts, or else in the game. */
export function idNamed(drafts: Drafts, name: string): string {
  return inOrder(drafts).find(([, draft]) => draft.name === name)?.[0] ?? name;
}

export function without<Item>(items: Readonly<Record<string, Item>>, key: string): Record<string, Item> {
  return Object.fromEntries(Object.entries(items).filter(([each]) => each !== key));
}
