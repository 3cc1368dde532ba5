// One game's run in local storage, which all tabs follow.
import { useEffect, useRef, useState } from "preact/hooks";
import { newProgress, type Progress } from "./progress.ts";

/** By key, a run that the browser would not store. It counts for as long as storage has what it was to replace. */
const unsaved = new Map<string, { readonly text: string; readonly replaces: string | null }>();

interface Saved {
  readonly text: string;
  readonly isUnsaved: boolean;
  /** Throws if another tab has played on, and shows that tab's run instead. */
  readonly save: (progress: Progress) => void;
}

/** @param onElsewhere - Is told when the run has become that of another tab. */
export function useSaved(key: string, onElsewhere: () => void): Saved {
  const [text, setText] = useState(() => read(key) ?? write(key, newProgress()));
  const known = useRef(text);
  const show = (next: string): void => setText((known.current = next));
  /** Returns whether there was anything new. */
  const catchUp = (): boolean => {
    const latest = read(key) ?? known.current;
    if (latest === known.current) return false;
    show(latest);
    onElsewhere();
    return true;
  };
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("storage", catchUp, listening);
    addEventListener("pageshow", catchUp, listening);
    return () => listening.abort();
  }, [key]);
  const save = (progress: Progress): void => {
    if (catchUp()) throw new Error("Another tab has played on. This is the run as it stands now.");
    show(write(key, progress));
  };
  return { text, isUnsaved: unsaved.has(key), save };
}

function read(key: string): string | null {
  if (unsaved.get(key)?.replaces !== stored(key)) unsaved.delete(key);
  return unsaved.get(key)?.text ?? stored(key);
}

function write(key: string, progress: Progress): string {
  const text = JSON.stringify(progress);
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, { text, replaces: stored(key) });
  }
  return text;
}

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
