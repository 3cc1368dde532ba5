import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { addedFirst } from "../app/added.ts";
import { gameRegistry } from "../app/game.ts";
import { registryFor } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import { AnimalForm } from "./animal-form.tsx";
import { BalancePanel } from "./balance-panel.tsx";
import { draftNamed } from "./drafts.ts";
import { RatingPanel } from "./rating-panel.tsx";
import { RosterList } from "./roster-list.tsx";

/** The roster, one of its animals with its rating, and the balance of the whole. */
export function Workshop({ store }: StoreProps): VNode {
  const { work, drafts, setup } = store;
  const registry = useMemo(() => registryFor({ bonus: setup.bonus, drafts }), [setup.bonus, drafts]);
  const leftOut = work.drafts.filter((draft) => !drafts.includes(draft));
  const names = addedFirst(gameRegistry(false), [...registry.animals, ...leftOut]);
  const name = names.find((each) => each === work.chosen) ?? names[0] ?? "";
  const draft = draftNamed(work.drafts, name);
  // The form starts afresh for another animal, but not for each letter of a new name.
  const visits = useRef(0);
  const choose = (chosen: string | undefined): void => {
    visits.current++;
    store.setWork({ chosen });
  };

  return (
    <div class="stack workshop">
      <RosterList {...{ store, registry, names }} chosen={name} onChoose={choose} />
      <div class="split">
        <AnimalForm key={`${visits.current} ${draft.isNew || name}`} {...{ store, draft, registry }} />
        {!leftOut.includes(draft) && <RatingPanel key={visits.current} {...{ store, registry, name }} />}
      </div>
      <BalancePanel store={store} />
    </div>
  );
}
