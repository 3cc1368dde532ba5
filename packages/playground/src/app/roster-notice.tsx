import type { VNode } from "preact";
import { withCopies } from "../workshop/drafts.ts";
import { isSame, type Draft } from "./roster.ts";
import { renamedIn } from "./slots.ts";
import { withDrafts, type StoreProps } from "./state.ts";

/** Says so when a link, or Back, has brought a battle whose animals are not the Workshop's. */
export function RosterNotice({ store: { setup, work, drafts, setSetup, setWork } }: StoreProps): VNode | null {
  const lacking = (some: readonly Draft[], others: readonly Draft[]): Draft[] =>
    some.filter((draft) => !others.some((other) => isSame(draft, other)));
  const names = (some: readonly Draft[]): string => some.map(({ name }) => name).join(", ");
  const [theirs, mine] = [lacking(setup.drafts, drafts), lacking(drafts, setup.drafts)];
  if (theirs.length + mine.length === 0) return null;
  const copied = withCopies(work.drafts, theirs);
  return (
    <div class="notice row" role="note">
      <p>
        {theirs.length > 0 && `The battle in this link has its own ${names(theirs)}. `}
        {mine.length > 0 && `The battle is played without your Workshop’s ${names(mine)}, which you still have.`}
      </p>
      {copied.length > work.drafts.length && (
        <button type="button" onClick={() => setWork({ drafts: copied, chosen: copied.at(-1)?.name }, renamed())}>
          Copy to my Workshop
        </button>
      )}
      {mine.length > 0 && (
        <button type="button" onClick={() => setSetup({ drafts: withDrafts(setup, drafts).drafts })}>
          Use my Workshop’s
        </button>
      )}
    </div>
  );

  /** A copy may have taken another name, and the teams must go on holding that copy. */
  function renamed(): typeof setup {
    const copyOf = (name: string): string => {
      const original = theirs.find((draft) => draft.isNew && draft.name === name);
      return copied.findLast((copy) => original && copy.changes === original.changes)?.name ?? name;
    };
    return { ...setup, teams: renamedIn(setup.teams, copyOf) };
  }
}
