import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

/** Starts a run, and first asks if that would drop one. */
export function NewRun({ asks, onStart }: { asks: boolean; onStart: () => void }): VNode {
  const [isAsking, setAsking] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  /** The question's buttons go away with it, and would take the focus with them. */
  const answer = (starts: boolean): void => {
    if (starts) onStart();
    setAsking(false);
    opener.current?.focus();
  };
  return (
    <div class="row new-run">
      <button type="button" ref={opener} onClick={() => (asks ? setAsking(true) : onStart())}>
        New run
      </button>
      {isAsking && (
        <div class="row" role="alert">
          Drop this run?
          <button type="button" onClick={() => answer(true)}>
            Drop it
          </button>
          <button type="button" onClick={() => answer(false)}>
            Keep it
          </button>
        </div>
      )}
    </div>
  );
}
