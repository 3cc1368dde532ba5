import type { Registry } from "@war/core";
import type { VNode } from "preact";
import { BonusSwitch } from "../app/controls.tsx";
import { download } from "../app/files.ts";
import type { StoreProps } from "../app/state.ts";
import { speciesNamed } from "../app/teams.ts";
import { newId } from "../app/work.ts";
import { guestsOf } from "./animal-form.tsx";
import { patchFile, pluginFile } from "./downloads.ts";
import { draftOf, newDraft } from "../app/drafts.ts";

/** It keeps the link short enough to share. */
const MAX_NEW = 30;

interface Props extends StoreProps {
  readonly registry: Registry;
  readonly ids: readonly string[];
  readonly chosen: string;
}

/** Every animal, to choose one for the form; and the files that take the work to the command. */
export function RosterList({ store, registry, ids, chosen }: Props): VNode {
  const { work, drafts, sheet } = store;
  const [made, changed] = [drafts.filter(({ isNew }) => isNew), drafts.filter(({ isNew }) => !isNew)];
  const add = (): void => {
    if (made.length >= MAX_NEW) return store.say(`${MAX_NEW} new animals is the limit.`);
    const id = newId();
    store.edit(
      "making an animal",
      (now) => ({ ...now, drafts: { ...now.drafts, [id]: newDraft(now, guestsOf(store)) } }),
      {
        chosen: id,
      },
    );
  };

  return (
    <section class="panel stack" aria-label="Roster">
      <div class="row spread">
        <h2>Roster</h2>
        <BonusSwitch store={store} />
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={add}>
          New animal
        </button>
        {!sheet && (
          <>
            <button type="button" disabled={made.length === 0} onClick={() => download(...pluginFile(made))}>
              Download as a plugin
            </button>
            <button
              type="button"
              disabled={changed.length === 0}
              onClick={() => download("my-changes.json", patchFile(changed))}
            >
              Download my changes
            </button>
          </>
        )}
      </div>
      <div class="chips" role="group" aria-label="Animals">
        {ids.map((id) => {
          const draft = draftOf(work, id);
          return (
            <button key={id} type="button" aria-pressed={id === chosen} onClick={() => store.choose(id)}>
              <span aria-hidden="true">{speciesNamed(registry, draft.name)?.emoji ?? "🐾"}</span> {draft.name}{" "}
              {Object.hasOwn(work.drafts, id) && (
                <small class="made">{!drafts.includes(draft) ? "left out" : draft.isNew ? "new" : "changed"}</small>
              )}
            </button>
          );
        })}
      </div>
    </section>
  );
}
