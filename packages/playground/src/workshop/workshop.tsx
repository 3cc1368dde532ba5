import type { TargetedMouseEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { addedFirst } from "../app/added.ts";
import { gameRegistry } from "../app/game.ts";
import { RosterNotice } from "../app/roster-notice.tsx";
import { registryFor } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import { inOrder, listOf } from "../app/work.ts";
import { Problem } from "../page.tsx";
import { AnimalForm } from "./animal-form.tsx";
import { BalancePanel } from "./balance-panel.tsx";
import { problemsAmong } from "../app/draft-problem.ts";
import { draftOf } from "../app/drafts.ts";
import { HistoryBar } from "./history-bar.tsx";
import { RatingPanel } from "./rating-panel.tsx";
import { RosterList } from "./roster-list.tsx";
import { SheetPanel } from "./sheet-panel.tsx";

/** The history, the game's sheet if it has one, and the roster. */
export function Workshop({ store }: StoreProps): VNode {
  // A button may give way to another, which must not get the second half of a double click.
  const isRepeatable = useRef(true);
  const guard = (event: TargetedMouseEvent<HTMLElement>): void => {
    if (event.detail <= 1) isRepeatable.current = !(event.target as Element).closest("button:not(.history *)");
    else if (!isRepeatable.current) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // Nor may the focus be lost with a control that has gone.
  const root = useRef<HTMLDivElement>(null);
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected && store.view === "workshop")
      root.current?.querySelector<HTMLElement>('.chips [aria-pressed="true"]')?.focus({ preventScroll: true });
  });

  return (
    <div ref={root} class="stack workshop" onMouseDownCapture={guard} onClickCapture={guard}>
      <HistoryBar store={store} />
      {store.isEditedElsewhere && (
        <div class="notice row" role="note">
          <p>Another tab is editing this game, and this one follows it.</p>
          <button type="button" class="primary" onClick={store.takeOver}>
            Edit here instead
          </button>
        </div>
      )}
      <fieldset disabled={store.isEditedElsewhere}>
        <SheetPanel store={store} />
      </fieldset>
      {store.sheetProblem ? <Problem>{store.sheetProblem}</Problem> : <Animals store={store} />}
      {store.view === "workshop" && <RosterNotice store={store} />}
    </div>
  );
}

/** The roster, one of its cards with its rating, and the balance of the whole. */
function Animals({ store }: StoreProps): VNode {
  const { work, drafts, sheet, setup, chosen } = store;
  const registry = useMemo(() => registryFor({ bonus: setup.bonus, drafts, sheet }), [setup.bonus, drafts, sheet]);
  const problems = useMemo(() => problemsAmong(listOf(work.drafts), sheet), [work.drafts, sheet]);
  const { animals, items } = gameRegistry(setup.bonus, sheet);
  const own = addedFirst(gameRegistry(false, sheet), [...animals, ...items]);
  const others = inOrder(work.drafts).filter(([, draft]) => draft.isNew || problems.has(draft));
  const ids = [...new Set([...own, ...others.map(([id]) => id)])];
  const id = chosen ?? ids[0] ?? "";
  const draft = draftOf(work, id);
  const problem = problems.get(draft);

  return (
    <>
      <RosterList {...{ store, registry, ids }} chosen={id} />
      {ids.includes(id) ? (
        <div class="split">
          <fieldset disabled={store.isEditedElsewhere}>
            <AnimalForm key={id} {...{ store, id, draft, registry }} />
          </fieldset>
          {problem ? (
            <Problem>This is left out of the game for now. {problem}</Problem>
          ) : (
            <RatingPanel {...{ store, registry }} name={draft.name} />
          )}
        </div>
      ) : (
        <p class="panel">The card that you were editing is no longer in the roster. Choose another.</p>
      )}
      <BalancePanel store={store} />
    </>
  );
}
