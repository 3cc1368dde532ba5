import type { Direction } from "@war/core";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../page.tsx";
import { Match } from "./match.ts";
import { adoptGameOfTab, forget, shelve, shelvedGames, type Shelved } from "./shelf.ts";

const CANNOT_KEEP = "This browser cannot keep the game. Save it before you leave.";

interface Keeping {
  readonly match: Match;
  /** Where the match is stored. */
  readonly key?: string | undefined;
  /** What the browser had when this tab last looked. */
  readonly games: readonly Shelved[];
  /** Why the stored match could not be opened, or this one cannot be stored. */
  readonly problem?: string;
  /** Why the last move could not be made. */
  readonly fault?: string;
}

/** The match that every tab shows, and the others that the browser has. */
export interface Keeper extends Keeping {
  readonly others: readonly Shelved[];
  /** Stores a change to the match, or another match in its place. */
  readonly keep: (match: Match) => void;
  /** Makes a move and keeps it. A plugin's player type may fail in the choosing or in the move, which is then not made. */
  readonly play: (choose: () => Direction) => void;
  /** Goes on with another game. This one is then among the others, if it is in progress. */
  readonly resume: (game: Shelved) => void;
  readonly remove: (game: Shelved) => void;
}

/** The match changes in place, so call `keep` after each change. */
export function useMatch(): Keeper {
  const [keeping, setKeeping] = useState(restore);
  const { match, key, games } = keeping;
  const isAtRisk = keeping.problem === CANNOT_KEEP && match.isInProgress;
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (isAtRisk) addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isAtRisk]);

  /** Whether another tab has played since. An idle tab may not have heard, so this is asked before each change too. */
  const isBehind = (): boolean => !isAtRisk && listGames()[0]?.text !== games[0]?.text;
  const follow = (): void => setKeeping(isBehind() ? restore() : { ...keeping, games: listGames() });
  useLayoutEffect(() => {
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [keeping]);

  const store = (next: Match, oldKey: string | undefined): void => {
    try {
      setKeeping({ match: next, key: shelve(JSON.stringify(next), oldKey), games: listGames() });
    } catch {
      setKeeping({ match: next, key: oldKey, games: listGames(), problem: CANNOT_KEEP });
    }
  };
  const keep = (next: Match): void => (isBehind() ? follow() : store(next, key));
  const play = (choose: () => Direction): void => {
    try {
      match.move(choose());
      keep(match);
    } catch (error) {
      setKeeping({ ...keeping, fault: `The move cannot be made. ${messageOf(error)}` });
    }
  };
  const resume = (game: Shelved): void => {
    if (isBehind()) return follow();
    try {
      const next = Match.parse(game.text);
      if (key !== undefined && !match.isInProgress) forget(key);
      store(next, game.key);
    } catch (error) {
      setKeeping({ ...keeping, problem: `That game cannot be opened. ${messageOf(error)}` });
    }
  };
  const remove = (game: Shelved): void => {
    forget(game.key);
    follow();
  };
  return { ...keeping, others: games.filter((game) => game.key !== key), keep, play, resume, remove };
}

function restore(): Keeping {
  try {
    adoptGameOfTab();
    const games = shelvedGames();
    return { match: games[0] ? Match.parse(games[0].text) : new Match(), key: games[0]?.key, games };
  } catch (error) {
    return {
      match: new Match(),
      games: listGames(),
      problem: `Your last game cannot be opened, so here is a new one. ${messageOf(error)}`,
    };
  }
}

/** A browser that forbids storage has no games, and `restore` has said why. */
function listGames(): Shelved[] {
  try {
    return shelvedGames();
  } catch {
    return [];
  }
}
