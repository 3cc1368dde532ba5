import type { VNode } from "preact";
import { withCopies } from "./drafts.ts";
import { lacking, withNames, withRoster } from "./follow.ts";
import type { Draft } from "./roster.ts";
import type { StoreProps } from "./state.ts";

/** Says so when a link, or Back, has brought a battle whose animals are not the Workshop's. */
export function RosterNotice({ store }: StoreProps): VNode | null {
  const { setup, work, drafts, sheet, setSetup, edit } = store;
  const names = (some: readonly Draft[]): string => some.map(({ name }) => name).join(", ");
  const [theirs, mine] = [lacking(setup.drafts, drafts), lacking(drafts, setup.drafts)];
  const isOtherGame = sheet?.text !== setup.sheet?.text;
  if (theirs.length + mine.length === 0 && !isOtherGame) return null;
  const copies = isOtherGame || theirs.length === 0 ? undefined : withCopies(work, theirs);
  const replaced = theirs.filter(({ name, isNew }) => !isNew && mine.some((draft) => draft.name === name));
  const effects = [
    ...[...(copies?.names ?? [])].flatMap(([old, name]) => (old === name ? [] : [`calls its ${old} “${name}”`])),
    ...(replaced.length > 0 ? [`replaces your changes to ${names(replaced)}, which Undo brings back`] : []),
  ];
  const copy = ({ chosen, names, drafts: copied }: NonNullable<typeof copies>): boolean =>
    edit("copying from a link", (now) => ({ ...now, drafts: { ...now.drafts, ...copied } }), {
      chosen,
      setup: withNames(setup, names),
    });
  const own = sheet && isOtherGame ? sheet.name : names(mine);
  return (
    <div class="notice row" role="note">
      <p>
        {theirs.length > 0 && `The battle in this link has its own ${names(theirs)}. `}
        {own && `The battle is played without your Workshop’s ${own}, which you still have. `}
        {isOtherGame && !sheet && "The battle is of a sheet that is no longer open. "}
        {copies && effects.length > 0 && `Copying ${effects.join(", and ")}.`}
      </p>
      {copies && (
        <button type="button" onClick={() => copy(copies)}>
          Copy to my Workshop
        </button>
      )}
      {(mine.length > 0 || isOtherGame) && (
        <button type="button" onClick={() => setSetup(withRoster(setup, store))}>
          Use my Workshop’s
        </button>
      )}
    </div>
  );
}
