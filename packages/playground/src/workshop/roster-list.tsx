import type { Registry } from "@war/core";
import type { VNode } from "preact";
import { BonusSwitch } from "../app/controls.tsx";
import { download } from "../app/files.ts";
import { allDrafts, type StoreProps } from "../app/state.ts";
import { speciesNamed } from "../app/teams.ts";
import { Problem } from "../page.tsx";
import { newDraft, withCopies } from "./drafts.ts";
import { patchFile, pluginFile } from "./downloads.ts";

/** It keeps the link short enough to share. */
const MAX_NEW = 30;

interface Props extends StoreProps {
  readonly registry: Registry;
  readonly names: readonly string[];
  readonly chosen: string;
  readonly onChoose: (name: string | undefined) => void;
}

/** Every animal, to choose one for the form; and the files that take the work to the command. */
export function RosterList({ store, registry, names, chosen, onChoose }: Props): VNode {
  const { work, drafts, setWork, storageProblem } = store;
  const { removed } = work;
  const [made, changed] = [drafts.filter(({ isNew }) => isNew), drafts.filter(({ isNew }) => !isNew)];
  const add = (draft = newDraft(allDrafts(store))): void => {
    const all = withCopies(draft.isNew ? work.drafts : work.drafts.filter(({ name }) => name !== draft.name), [draft]);
    setWork({ drafts: all, ...(draft === removed && { removed: undefined }) });
    onChoose(all.at(-1)?.name);
  };

  return (
    <section class="panel stack" aria-label="Roster">
      <div class="row spread">
        <h2>Roster</h2>
        <BonusSwitch store={store} />
      </div>
      {storageProblem && <Problem>{storageProblem}</Problem>}
      <div class="chips" role="group" aria-label="Animals">
        {names.map((name) => {
          const draft = work.drafts.find((each) => each.name === name);
          return (
            <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
              <span aria-hidden="true">{speciesNamed(registry, name)?.emoji ?? "🐾"}</span> {name}{" "}
              {draft && (
                <small class="made">{!drafts.includes(draft) ? "left out" : draft.isNew ? "new" : "changed"}</small>
              )}
            </button>
          );
        })}
      </div>
      <div class="row">
        <button type="button" class="primary" disabled={made.length >= MAX_NEW} onClick={() => add()}>
          {made.length < MAX_NEW ? "New animal" : `${MAX_NEW} new animals is the limit`}
        </button>
        {made.length > 0 && (
          <button type="button" onClick={() => download(...pluginFile(made))}>
            Download as a plugin
          </button>
        )}
        {changed.length > 0 && (
          <button type="button" onClick={() => download(...patchFile(changed))}>
            Download my changes
          </button>
        )}
        {removed && (
          <button type="button" onClick={() => add(removed)}>
            Bring back {removed.isNew ? removed.name : `the changes to ${removed.name}`}
          </button>
        )}
      </div>
    </section>
  );
}
