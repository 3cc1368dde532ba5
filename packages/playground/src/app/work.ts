// The Workshop's contents, which the browser keeps between visits.
import type { Changes } from "@war/core";
import type { BalanceAnswer } from "@war/lab";
import { gameRegistry } from "./game.ts";
import type { Draft, Roster } from "./roster.ts";

const VERSION = 1;

/** What still holds of a balancing that was stored with no `verdict`. Its pick rates and goals were of another kind. */
export type EarlierBalancing = Pick<BalanceAnswer, "patch" | "changes" | "notes">;

/** Everything that a user has made. */
export interface Work {
  readonly drafts: readonly Draft[];
  /** The name of the animal in the form. */
  readonly chosen?: string | undefined;
  /** By animal, the numbers that its traits had when they were unticked. */
  readonly unticked?: Readonly<Record<string, Changes["traits"]>>;
  /** The draft that was last removed, so that it can be brought back. */
  readonly removed?: Draft | undefined;
  /** The last balancing, with the roster that it measured. */
  readonly balance?: { readonly roster: Roster; readonly answer: BalanceAnswer | EarlierBalancing } | undefined;
}

/** Games share an origin on disk and on loopback, so each is stored under the names of its plugins. */
export function storageKey(): string {
  return `war-workshop:${JSON.stringify(gameRegistry(true).plugins.map(({ name }) => name))}`;
}

/** Throws if the browser stores nothing, or if what it has cannot be read. That is then set aside, and not overwritten. */
export function loadWork(): Work {
  const text = localStorage.getItem(storageKey());
  if (text === null) return { drafts: [] };
  try {
    const { version, ...work } = JSON.parse(text) as Work & { version: unknown };
    const isWhole = work.drafts.every(({ name, changes }) => typeof name === "string" && Object.keys(changes));
    if (version !== VERSION || !isWhole) throw new Error(`It is not of version ${VERSION}.`);
    return work;
  } catch (cause) {
    const aside = `${storageKey()}:unreadable`;
    localStorage.setItem(aside, text);
    throw new Error(`It is damaged, or from a later playground. A copy is in local storage, as ${aside}.`, { cause });
  }
}

/** Returns whether the browser kept it. */
export function saveWork(work: Work): boolean {
  try {
    localStorage.setItem(storageKey(), JSON.stringify({ version: VERSION, ...work }));
    return true;
  } catch {
    return false;
  }
}
