import { printable, speciesOf, type Registry } from "@war/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { withRoster } from "../app/follow.ts";
import { gameRegistry } from "../app/game.ts";
import type { Draft } from "../app/roster.ts";
import type { Store, StoreProps } from "../app/state.ts";
import { speciesNamed } from "../app/teams.ts";
import { listOf, without } from "../app/work.ts";
import { AbilityForm } from "./ability-form.tsx";
import { NUMBERS, problemWithName } from "../app/draft-problem.ts";
import { withDraft, withNumbers } from "../app/drafts.ts";
import { NumberField, TextField } from "./fields.tsx";
import { TraitForm } from "./trait-form.tsx";

/** What each part of the form takes. */
export interface AnimalProps extends StoreProps {
  readonly id: string;
  readonly draft: Draft;
  /** The game with the Workshop's drafts. */
  readonly registry: Registry;
}

/** The animals that a link brought to the battle. A new name must differ from theirs too. */
export function guestsOf(store: Store): Draft[] {
  return withRoster(store.setup, store).drafts.slice(store.drafts.length);
}

/** The greatest number that the form takes. Far greater ones make battles so long that a rating never ends. */
function limitIn(game: Registry): number {
  const numbers = game.animals.flatMap(({ Class }) => NUMBERS.map(({ key }) => speciesOf(Class)[key] ?? 0));
  return Math.max(1000, 10 * Math.max(...numbers));
}

/** Edits one animal, new or old. */
export function AnimalForm(props: AnimalProps): VNode {
  const { store, id, draft } = props;
  const { work, sheet, edit } = store;
  const { name, isNew, emoji = "", changes } = draft;
  const game = useMemo(() => gameRegistry(true, sheet), [sheet]);
  const original = isNew ? undefined : speciesNamed(game, name);
  const remove = (): void =>
    edit(`${isNew ? "removing" : "resetting"} ${name}`, (now) => ({ ...now, drafts: without(now.drafts, id) }), {
      chosen: original && id,
    });

  return (
    <section class="panel stack" aria-label="Your animal">
      <div class="row spread">
        <h2>{isNew ? "Make an animal" : `Change ${name}`}</h2>
        <button type="button" aria-disabled={!Object.hasOwn(work.drafts, id)} onClick={remove}>
          {isNew ? "Remove" : "Reset"}
        </button>
      </div>
      <div class="fields">
        {isNew && (
          <>
            <TextField
              store={store}
              label="Name"
              what="a name"
              value={name}
              check={(text) =>
                problemWithName(text.trim(), [...listOf(without(work.drafts, id)), ...guestsOf(store)], sheet)
              }
              change={(now, text) => withDraft(now, id, () => ({ name: text.trim() }))}
            />
            <TextField
              store={store}
              label="Emoji"
              what={`${name}’s emoji`}
              kind="emoji"
              value={emoji}
              check={(text) => (printable(text) === text ? undefined : "Use an emoji or plain text.")}
              change={(now, text) => withDraft(now, id, () => ({ emoji: text.trim() || undefined }))}
            />
          </>
        )}
        {NUMBERS.filter(({ key }) => key !== "cost" || game.rules.budget !== undefined).map(({ key, label, min }) => (
          <NumberField
            key={key}
            store={store}
            label={original && changes[key] !== undefined ? `${label} (was ${original[key] ?? 0})` : label}
            what={`${name}’s ${label.replace(/^./, (first) => first.toLowerCase())}`}
            range={{ min, max: limitIn(game) }}
            value={changes[key] ?? original?.[key] ?? 0}
            change={(now, value) => withNumbers(now, id, { [key]: value })}
          />
        ))}
      </div>
      <AbilityForm {...props} />
      <TraitForm {...props} />
    </section>
  );
}
