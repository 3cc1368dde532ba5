// Where the browser keeps games. Each change is stored under a new key, and only the state that it follows is removed,
// so two tabs that go on from one game make two games. A tab's session says which is its own through a reload.
import { STORAGE_KEY } from "../app/storage.ts";
import type { Match } from "./match.ts";

/** A game as the browser has it. */
export interface Shelved {
  /** Its key in local storage. Keys sort by age. */
  readonly key: string;
  readonly text: string;
}

/** Version 1.1 kept its one game under this very key, which so sorts as the oldest. */
const prefix = (): string => `${STORAGE_KEY}:arena`;

/** The games in progress, the latest first. */
export function shelvedGames(): Shelved[] {
  const start = prefix();
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
  return keys
    .sort()
    .reverse()
    .map((key) => ({ key, text: localStorage.getItem(key) ?? "" }));
}

/** The game that this tab had before a reload. */
export function gameOfTab(): Shelved | undefined {
  return (JSON.parse(sessionStorage.getItem(prefix()) ?? "null") as Shelved | null) ?? undefined;
}

/** Makes a game this tab's own. One in progress is also kept for after the tab closes. */
export function hold(game: Shelved, match: Match): void {
  if (match.isInProgress) localStorage.setItem(game.key, game.text);
  sessionStorage.setItem(prefix(), JSON.stringify(game));
}

/** Stores a match in the place of `earlier`, which stays if the browser refuses. */
export function shelve(match: Match, earlier: Shelved | undefined): Shelved {
  const key = `${prefix()}:${Date.now()}-${crypto.getRandomValues(new Uint32Array(1)).join()}`;
  const game = { key, text: JSON.stringify(match) };
  hold(game, match);
  if (earlier) forget(earlier);
  return game;
}

export function forget({ key }: Shelved): void {
  localStorage.removeItem(key);
}
