// Local storage holds the workspace, the text of unfinished boxes, and which tab is editing. Only that tab changes the work.
import { gameRegistry } from "./game.ts";
import type { Workspace } from "./history.ts";
import { fromVersion1, fromVersion2, type Version1, type Version2 } from "./old-storage.ts";
import { newId, NO_WORK } from "./work.ts";

const VERSION = 3;
const THIS_TAB = newId();

export const EMPTY_WORKSPACE: Workspace = { work: NO_WORK, past: [], future: [], balancings: [] };

/** What was typed in each box, and is not in the work yet. */
export type Typed = Readonly<Record<string, string | undefined>>;

/** What local storage held when this tab last looked. */
let seen: string | null = null;

/** Games share an origin on disk and on loopback, so each is stored under the names of its plugins. */
export const STORAGE_KEY = `war-workshop:${JSON.stringify(gameRegistry(true).plugins.map(({ name }) => name))}`;
const [TYPED_KEY, EDITOR_KEY] = [`${STORAGE_KEY}:typed`, `${STORAGE_KEY}:editor`];

/**
 * The workspace, unless it is as this tab last saw it. Throws if the browser stores nothing, or if what it has cannot be read.
 * That is then set aside, and not overwritten.
 */
export function loadWorkspace(): Workspace | undefined {
  const text = localStorage.getItem(STORAGE_KEY);
  if (text === seen || text === null) return undefined;
  seen = text;
  try {
    const stored = JSON.parse(text) as Version1 | Version2 | (Workspace & { version: typeof VERSION });
    if (![1, 2, VERSION].includes(stored.version)) throw new Error(`It is not of a version from 1 to ${VERSION}.`);
    const { work, chosen, past, future, balancings } =
      stored.version === 1 ? fromVersion1(stored) : stored.version === 2 ? fromVersion2(stored) : stored;
    const isWhole = Object.values(work.drafts).every(
      ({ name, changes }) => typeof name === "string" && Object.keys(changes),
    );
    if (!isWhole || !([work.unticked, past, future, balancings] as unknown[]).every(Boolean))
      throw new Error("Part of it is missing.");
    return { work, chosen, past, future, balancings };
  } catch (cause) {
    const aside = `${STORAGE_KEY}:unreadable`;
    localStorage.setItem(aside, text);
    throw new Error(`It is damaged, or from a later playground. A copy is in local storage, as ${aside}.`, { cause });
  }
}

/** Returns whether the browser kept the work. Where room is short, the farthest steps go unstored. */
export function saveWorkspace({ work, chosen, past, future, balancings }: Workspace): boolean {
  const text = JSON.stringify({ version: VERSION, work, chosen, past, future, balancings });
  try {
    localStorage.setItem(STORAGE_KEY, text);
    seen = text;
    return true;
  } catch {
    const [nearPast = [], nearFuture = []] = [past, future].map((steps) => steps.slice(Math.ceil(steps.length / 2)));
    return (
      past.length + future.length > 0 && saveWorkspace({ work, chosen, past: nearPast, future: nearFuture, balancings })
    );
  }
}

export function loadTyped(): Typed | undefined {
  return attempt(() => ({ ...(JSON.parse(localStorage.getItem(TYPED_KEY) ?? "{}") as Typed) }));
}

export function saveTyped(typed: Typed): void {
  attempt(() => localStorage.setItem(TYPED_KEY, JSON.stringify(typed)));
}

export function isEditedElsewhere(): boolean {
  return (attempt(() => localStorage.getItem(EDITOR_KEY)) ?? THIS_TAB) !== THIS_TAB;
}

export function beginEditing(): void {
  attempt(() => localStorage.setItem(EDITOR_KEY, THIS_TAB));
}

export function endEditing(): void {
  if (!isEditedElsewhere()) attempt(() => localStorage.removeItem(EDITOR_KEY));
}

/** A browser may forbid storage, or be out of room. `loadWorkspace` and `saveWorkspace` are what tell the user. */
function attempt<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
