import { useEffect, useState } from "preact/hooks";
import { storageKey } from "../app/work.ts";
import { messageOf } from "../page.tsx";
import { Match, type StoredMatch } from "./match.ts";

interface Keeping {
  readonly match: Match;
  /** Why the stored match could not be opened, or this one cannot be stored. */
  readonly problem?: string | undefined;
}

const key = (): string => `${storageKey()}:arena`;

/** The match, which the browser keeps across reloads. It changes in place, so call `keep` after each change. */
export function useMatch(): Keeping & { readonly keep: (match: Match) => void } {
  const [keeping, setKeeping] = useState(restore);
  const isAtRisk = keeping.problem !== undefined && keeping.match.isInProgress;
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (isAtRisk) addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isAtRisk]);
  return { ...keeping, keep: (match) => setKeeping({ match, problem: store(match) }) };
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
