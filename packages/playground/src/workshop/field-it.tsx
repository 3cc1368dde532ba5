import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withRoster } from "../app/follow.ts";
import { itemsIn, nameIn, slotOf } from "../app/slots.ts";
import type { StoreProps } from "../app/state.ts";

/** Puts an animal in a position of the user's choice, and shows the battle. */
export function FieldIt({ store, name }: StoreProps & { name: string }): VNode {
  const setup = withRoster(store.setup, store);
  const slots = setup.teams.flatMap((team, side) =>
    team.map((slot, position) => ({ side, position, holder: nameIn(slot) })),
  );
  // By default it stays where it is, or else takes a place that no other animal from a Workshop has.
  const own = slots.findIndex(({ holder }) => holder === name);
  const free = slots.findIndex(({ holder }) => !setup.drafts.some((draft) => draft.isNew && draft.name === holder));
  const [picked, setPicked] = useState<number>();
  const index = picked ?? (own >= 0 ? own : Math.max(0, free));

  const field = (): void => {
    const teams = setup.teams.map((team, side) =>
      team.map((holder, position) =>
        side * team.length + position === index && nameIn(holder) !== name ? slotOf(name, itemsIn(holder)) : holder,
      ),
    );
    store.setSetup({ ...withRoster({ ...setup, teams }, store), rolls: [] }, "battle");
    // This button is about to be hidden. The Battle view comes right after the views' links.
    document.querySelector<HTMLElement>('nav a[href^="#battle"]')?.focus({ preventScroll: true });
    setPicked(undefined);
  };
  return (
    <div class="row">
      <button type="button" class="primary" onClick={field}>
        Field it
      </button>
      <select aria-label="Where" value={index} onChange={({ currentTarget }) => setPicked(Number(currentTarget.value))}>
        {slots.map(({ side, position, holder }, each) => (
          <option key={each} value={each}>
            at P{side + 1}:{position}, {holder === name ? "where it is" : `in place of ${holder ?? "nothing"}`}
          </option>
        ))}
      </select>
    </div>
  );
}
