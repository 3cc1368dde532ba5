import type { Direction } from "@war/core";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../page.tsx";
import { Match } from "./match.ts";
import { forget, gameOfTab, hold, shelve, shelvedGames, type Shelved } from "./shelf.ts";

const CANNOT_KEEP = "This browser cannot keep the game. Save it before you leave.";

interface Keeping {
  readonly match: Match;
  /** The match as it was last stored. */
  readonly stored?: Shelved | undefined;
  /** Why the stored match could not be opened, or this one cannot be stored. */
  readonly problem?: string;
  /** Why the last move could not be made. */
  readonly fault?: string;
}

/** This tab's match, and the others that the browser has. */
export interface Keeper extends Keeping {
  readonly others: readonly Shelved[];
  /** Stores a change to the match, or another match in its place. */
  readonly keep: (match: Match) => void;
  /** Makes a move and keeps it. A plugin's player type may fail in the choosing or in the move, which is then not made. */
  readonly play: (choose: () => Direction) => void;
  /** Goes on with another game. This one is then among the others. */
  readonly resume: (game: Shelved) => void;
  readonly remove: (game: Shelved) => void;
}

/** The match changes in place, so call `keep` after each change. */
export function useMatch(): Keeper {
  const [keeping, setKeeping] = useState(restore);
  const [games, setGames] = useState(listGames);
  const { match, stored } = keeping;
  const isAtRisk = keeping.problem === CANNOT_KEEP && match.isInProgress;
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (isAtRisk) addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isAtRisk]);

  useLayoutEffect(() => {
    // Another tab removes the state that it goes on from. If that is still the game here, it is put back.
    const refresh = (): void => {
      try {
        if (stored) hold(stored, match);
      } catch {
        if (keeping.problem !== CANNOT_KEEP) setKeeping({ ...keeping, problem: CANNOT_KEEP });
      }
      setGames(listGames());
    };
    refresh();
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, [keeping]);

  const keep = (next: Match): void => {
    try {
      setKeeping({ match: next, stored: shelve(next, stored) });
    } catch {
      setKeeping({ match: next, stored, problem: CANNOT_KEEP });
    }
  };
  const play = (choose: () => Direction): void => {
    try {
      match.move(choose());
      keep(match);
    } catch (error) {
      setKeeping({ ...keeping, fault: `The move cannot be made. ${messageOf(error)}` });
    }
  };
  const resume = (game: Shelved): void => {
    try {
      setKeeping({ match: Match.parse(game.text), stored: game });
    } catch (error) {
      setKeeping({ ...keeping, problem: `That game cannot be opened. ${messageOf(error)}` });
    }
  };
  const remove = (game: Shelved): void => {
    forget(game);
    setGames(listGames());
  };
  return { ...keeping, others: games.filter(({ key }) => key !== stored?.key), keep, play, resume, remove };
}

/** A new tab starts from the latest game. */
function restore(): Keeping {
  try {
    const stored = gameOfTab() ?? shelvedGames()[0];
    return { match: stored ? Match.parse(stored.text) : new Match(), stored };
  } catch (error) {
    return {
      match: new Match(),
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
