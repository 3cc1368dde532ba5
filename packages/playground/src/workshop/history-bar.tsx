import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { StoreProps } from "../app/state.ts";

/** Undo and Redo, and the one line in which the Workshop says what has happened. */
export function HistoryBar({ store: { view, past, future, message, storageProblem, travel } }: StoreProps): VNode {
  useLayoutEffect(() => {
    if (view !== "workshop") return;
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
      // A search, or text that was refused, is not in the history, so the box's own undo is the one that is meant.
      if ((event.target as Element).matches('[aria-invalid="true"], [type="search"]')) return;
      event.preventDefault();
      travel(key === "y" || event.shiftKey ? "future" : "past");
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [view]);
  const [last, next] = [past.at(-1)?.label, future.at(-1)?.label];

  return (
    <section class="history" aria-label="History">
      <button
        type="button"
        aria-disabled={!last}
        aria-keyshortcuts="Control+Z Meta+Z"
        title={last && `Undo ${last}`}
        onClick={() => travel("past")}
      >
        Undo
      </button>
      <button
        type="button"
        aria-disabled={!next}
        aria-keyshortcuts="Control+Shift+Z Meta+Shift+Z Control+Y"
        title={next && `Redo ${next}`}
        onClick={() => travel("future")}
      >
        Redo
      </button>
      <small class={storageProblem && "wrong"} role={storageProblem ? "alert" : "status"} tabIndex={0}>
        {storageProblem ?? message ?? (last && `Undo takes back ${last}.`)}
      </small>
    </section>
  );
}
