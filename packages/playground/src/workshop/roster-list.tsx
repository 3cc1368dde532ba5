import type { Registry } from "@war/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BonusSwitch } from "../app/controls.tsx";
import { download } from "../app/files.ts";
import { cardNamed, type Draft } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import { speciesNamed } from "../app/teams.ts";
import { unfinishedIn } from "../app/use-box.ts";
import { newId, type Work } from "../app/work.ts";
import { findCards } from "../battle/find-cards.ts";
import { guestsOf } from "./animal-form.tsx";
import { placeOfCard } from "./card-box.ts";
import { patchFile, pluginFile } from "./downloads.ts";
import { draftOf, newDraft, newItem } from "../app/drafts.ts";
import { leftOutOfFile } from "./left-out.ts";

/** It keeps the link short enough to share. */
const MAX_NEW = 30;

interface Props extends StoreProps {
  readonly registry: Registry;
  readonly ids: readonly string[];
  readonly chosen: string;
}

/** Every card, to choose one for the form; and the files that take the work to the command. */
export function RosterList({ store, registry, ids, chosen }: Props): VNode {
  const { work, drafts, sheet } = store;
  const [search, setSearch] = useState("");
  const [made, changed] = [drafts.filter(({ isNew }) => isNew), drafts.filter(({ isNew }) => !isNew)];
  const add = (what: string, make: (work: Work) => Draft): void => {
    if (made.length >= MAX_NEW) return store.say(`${MAX_NEW} new cards is the limit.`);
    const id = newId();
    store.edit(`making ${what}`, (now) => ({ ...now, drafts: { ...now.drafts, [id]: make(now) } }), { chosen: id });
    setSearch("");
  };
  const save = (name: string, text: string): void => {
    download(name, text);
    store.say(`Downloaded ${name}.${leftOutOfFile(store)}`);
  };
  const markOf = (id: string): string | undefined => {
    const draft = draftOf(work, id);
    if (unfinishedIn(store, placeOfCard(store, id)).length > 0) return "unfinished";
    if (!Object.hasOwn(work.drafts, id)) return undefined;
    return !drafts.includes(draft) ? "left out" : draft.isNew ? "new" : "changed";
  };
  // A card that is left out cannot be searched, so it is always shown.
  const shown = ids.filter((id) => {
    const { name } = draftOf(work, id);
    return !search || !cardNamed(registry, name) || findCards(registry, [name], search, "roster").length > 0;
  });

  return (
    <section class="panel stack" aria-label="Roster">
      <div class="row spread">
        <h2>Roster</h2>
        <BonusSwitch store={store} />
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => add("an animal", (now) => newDraft(now, guestsOf(store)))}>
          New animal
        </button>
        {sheet && (
          <button type="button" onClick={() => add("an item", newItem)}>
            New item
          </button>
        )}
        {!sheet && (
          <>
            <button type="button" disabled={made.length === 0} onClick={() => save(...pluginFile(made))}>
              Download as a plugin
            </button>
            <button
              type="button"
              disabled={changed.length === 0}
              onClick={() => save("my-changes.json", patchFile(changed))}
            >
              Download my changes
            </button>
          </>
        )}
        <input
          type="search"
          aria-label="Search the roster"
          placeholder="Search the cards"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </div>
      <div class="chips" role="group" aria-label="Animals">
        {shown.length === 0 && <p class="hint">No card matches.</p>}
        {shown.map((id) => {
          const draft = draftOf(work, id);
          return (
            <button key={id} type="button" aria-pressed={id === chosen} onClick={() => store.choose(id)}>
              <span aria-hidden="true">{speciesNamed(registry, draft.name)?.emoji ?? "🐾"}</span> {draft.name}{" "}
              {markOf(id) && <small class="made">{markOf(id)}</small>}
            </button>
          );
        })}
      </div>
    </section>
  );
}
