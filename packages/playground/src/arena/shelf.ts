// Where the browser keeps games. One is being played, and every tab shows it. Any others were set aside, or are from
// releases in which each tab had its own.
import { STORAGE_KEY } from "../app/storage.ts";

/** A game as the browser has it. */
export interface Shelved {
  /** Its key in local storage. */
  readonly key: string;
  readonly text: string;
}

/** Keys sort by age: version 1.1 used this very one, others add a time to it, and `CURRENT` comes after any time. */
const PREFIX = `${STORAGE_KEY}:arena`;
const CURRENT = `${PREFIX}:now`;

/** The latest first. */
export function shelvedGames(): Shelved[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys
    .sort()
    .reverse()
    .map((key) => ({ key, text: localStorage.getItem(key) ?? "" }));
}

/** Stores the game that is being played, in the place of the one under `oldKey`. Any other is kept. Gives its key. */
export function shelve(text: string, oldKey: string | undefined): string {
  const other = oldKey === CURRENT ? null : localStorage.getItem(CURRENT);
  if (other !== null) localStorage.setItem(`${PREFIX}:${Date.now()}`, other);
  localStorage.setItem(CURRENT, text);
  if (oldKey !== undefined && oldKey !== CURRENT) forget(oldKey);
  return CURRENT;
}

export function forget(key: string): void {
  localStorage.removeItem(key);
}

/** Version 2.0 kept a tab's game in its session, and a finished one nowhere else. */
export function adoptGameOfTab(): void {
  const game = JSON.parse(sessionStorage.getItem(PREFIX) ?? "null") as Shelved | null;
  if (game) shelve(game.text, game.key);
  sessionStorage.removeItem(PREFIX);
}
