import { speciesOf, traitsOf, type Patch, type Registry } from "@war/core";
import type { BalanceAnswer, KnobChange } from "@war/lab";
import type { VNode } from "preact";
import { download } from "../app/files.ts";
import { isSame, registryFor, type Draft, type Roster } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import type { EarlierBalancing } from "../app/work.ts";
import { GoalsChart } from "../charts/picks.tsx";
import { Fragile, Goals, Lineups, Outliers } from "../findings.tsx";
import { patchFile } from "./downloads.ts";
import { withPatch } from "./drafts.ts";

function valueOf(registry: Registry, { animal, trait, key }: KnobChange): unknown {
  const Class = registry.findAnimal(animal)?.Class;
  if (!Class) return undefined;
  const numbers = trait ? traitsOf(Class).find((held) => held.trait.name === trait)?.options : speciesOf(Class);
  return Reflect.get(numbers ?? {}, key);
}

function withValues(drafts: readonly Draft[], changes: readonly KnobChange[], end: "from" | "to"): readonly Draft[] {
  const patchOf = ({ animal, trait, key, [end]: value }: KnobChange): Patch => ({
    [animal]: trait ? { traits: { [trait]: { [key]: value } } } : { [key]: value },
  });
  return changes.map(patchOf).reduce(withPatch, drafts);
}

function headlineOf(answer: BalanceAnswer | EarlierBalancing): string {
  if (!("verdict" in answer))
    return "This balancing was judged by an earlier measure, so its figures are not shown. Balance again for new ones.";
  const { verdict, changes } = answer;
  const isPatched = changes.length > 0;
  if (verdict === "met") return isPatched ? "This patch meets every goal." : "The roster meets every goal as it is.";
  if (isPatched) return `This is the best patch so far, but some goals are ${verdict}. Give it longer.`;
  return `Some goals are ${verdict}, and no patch that helps was found in the time. Give it longer.`;
}

/** The patch notes and pick rates. Applying and undoing touch only the patch's own numbers, so other edits stay. */
export function BalanceResult({
  store,
  roster,
  answer,
}: StoreProps & { roster: Roster; answer: BalanceAnswer | EarlierBalancing }): VNode {
  const { work, drafts, setup, setWork } = store;
  const { changes, notes } = answer;
  const measured = "verdict" in answer ? answer : undefined;
  const registry = registryFor({ bonus: true, drafts });
  const present = changes.filter((change) => valueOf(registry, change) !== undefined);
  const applied = present.filter((change) => valueOf(registry, change) === change.to);
  const pending = present.filter((change) => !applied.includes(change));
  const isCurrent =
    setup.bonus === roster.bonus &&
    isSame(withValues(drafts, applied, "from"), withValues(roster.drafts, applied, "from"));
  const isApplied = pending.length === 0 && applied.length > 0;
  // The file is loaded over the game as it was written, so it carries the changes that were made by hand too.
  const save = (): void => {
    const patched = withValues(roster.drafts, present, "to");
    download(...patchFile(patched.filter(({ name, isNew }) => !isNew || name in answer.patch)));
  };

  return (
    <div class="halves">
      <div class="stack">
        <p role="status">
          <b>{headlineOf(answer)}</b> {isApplied && "It is applied."}{" "}
          {!isCurrent && "The roster has changed since it was measured."}
        </p>
        {measured && <Outliers answer={measured} />}
        <ul aria-label="Patch notes">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        {changes.length > 0 && (
          <div class="row">
            <button
              type="button"
              class="primary"
              disabled={pending.length === 0}
              onClick={() => setWork({ drafts: withValues(work.drafts, pending, "to") })}
            >
              Apply the patch
            </button>
            <button
              type="button"
              disabled={applied.length === 0}
              onClick={() => setWork({ drafts: withValues(work.drafts, applied, "from") })}
            >
              Undo the patch
            </button>
            <button type="button" onClick={save}>
              Download the patch
            </button>
          </div>
        )}
        {measured && <Goals goals={measured.goals} />}
        {measured && <Fragile answer={measured} />}
      </div>
      {measured && (
        <div class="stack">
          <GoalsChart answer={measured} />
          <Lineups lineups={measured.after.lineups} />
        </div>
      )}
    </div>
  );
}
