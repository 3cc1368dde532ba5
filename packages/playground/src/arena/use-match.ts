import type { Direction } from "@war/core";
import { useEffect, useState } from "preact/hooks";
import { storageKey } from "../app/work.ts";
import { messageOf } from "../page.tsx";
import { Match, type StoredMatch } from "./match.ts";

interface Keeping {
  readonly match: Match;
  /** Why the stored match could not be opened, or this one cannot be stored. */
  readonly problem?: string | undefined;
  /** Why the last move could not be made. */
  readonly fault?: string;
}

interface Keeper extends Keeping {
  readonly keep: (match: Match) => void;
  /** Makes a move and keeps it. A plugin's player type may fail in the choosing or in the move, which is then not made. */
  readonly play: (choose: () => Direction) => void;
}

const key = (): string => `${storageKey()}:arena`;

/** The match, which the browser keeps across reloads. It changes in place, so call `keep` after each change. */
export function useMatch(): Keeper {
  const [keeping, setKeeping] = useState(restore);
  const isAtRisk = keeping.problem !== undefined && keeping.match.isInProgress;
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (isAtRisk) addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isAtRisk]);
  const keep = (match: Match): void => setKeeping({ match, problem: store(match) });
  const play = (choose: () => Direction): void => {
    try {
      keeping.match.move(choose());
      keep(keeping.match);
    } catch (error) {
      setKeeping({ ...keeping, fault: `The move cannot be made. ${messageOf(error)}` });
    }
  };
  return { ...keeping, keep, play };
}

function restore(): Keeping {
  try {
    const text = localStorage.getItem(key());
    return { match: text === null ? new Match() : new Match(JSON.parse(text) as StoredMatch) };
  } catch (error) {
    return {
      match: new Match(),
      problem: `Your last game cannot be opened, and a move here replaces it. ${messageOf(error)}`,
    };
  }
}

function store(match: Match): string | undefined {
  try {
    localStorage.setItem(key(), JSON.stringify(match));
    return undefined;
  } catch {
    return "This browser cannot keep the game. Save it before you leave.";
  }
}
