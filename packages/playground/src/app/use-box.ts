import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StoreProps } from "../app/state.ts";
import { newId, type Work } from "../app/work.ts";

/** A part of the work that is edited as text. */
export interface Typing extends StoreProps {
  /** What the history calls it, such as "Cat’s damage". */
  readonly what: string;
  readonly value: string;
  /** What is wrong with some text, if anything is. */
  readonly check: (text: string) => string | undefined;
  readonly change: (work: Work, text: string) => Work;
}

interface Box {
  readonly text: string;
  readonly problem: string | undefined;
  readonly type: (text: string) => void;
  /** Ends the run, and shows the value again. */
  readonly leave: () => void;
  /** Ends the run, but keeps text that was refused, to be mended later. */
  readonly pause: () => void;
}

/**
 * The work follows each key, and all the keys of one visit to a box are one run. Text that is refused takes the whole run
 * back, since what was valid on the way there, such as the 2 of 2.5, was never meant.
 */
export function useTyping({ store, what, value, check, change }: Typing): Box {
  const [typed, setTyped] = useState<{ text: string; problem: string | undefined }>();
  const [run, last] = [useRef<string>(undefined), useRef(typed)];
  const leave = (): void => {
    run.current = undefined;
    setTyped(undefined);
  };
  // A value that changes with no key typed was changed by Undo, or by another tab.
  useLayoutEffect(() => {
    if (last.current === typed) leave();
    last.current = typed;
  }, [value, typed]);

  return {
    text: typed?.text ?? value,
    problem: typed?.problem,
    type(text) {
      const problem = check(text);
      run.current ??= newId();
      setTyped({ text, problem });
      if (problem) store.cancel(run.current);
      else store.edit(`the change to ${what}`, (work) => change(work, text), { run: run.current });
    },
    leave,
    pause: () => (typed?.problem ? (run.current = undefined) : leave()),
  };
}
