import { printable, speciesOf, type Registry } from "@war/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { gameRegistry } from "../app/game.ts";
import type { Draft } from "../app/roster.ts";
import { allDrafts, type StoreProps } from "../app/state.ts";
import { renamedIn } from "../app/slots.ts";
import { speciesNamed } from "../app/teams.ts";
import { Problem } from "../page.tsx";
import { NUMBERS, problemWith, problemWithName } from "./draft-problem.ts";
import { withDraft, withPatch } from "./drafts.ts";
import { NumberField, TextField } from "./fields.tsx";
import { TraitForm } from "./trait-form.tsx";

/** The greatest number that the form takes. Far greater ones make battles so long that a rating never ends. */
function limitIn(game: Registry): number {
  const numbers = game.animals.flatMap(({ Class }) => NUMBERS.map(({ key }) => speciesOf(Class)[key] ?? 0));
  return Math.max(1000, 10 * Math.max(...numbers));
}

/** Edits one animal, new or old. */
export function AnimalForm({ store, draft, registry }: StoreProps & { draft: Draft; registry: Registry }): VNode {
  const { work, setup, setWork } = store;
  const { name, isNew, emoji = "", changes } = draft;
  const game = useMemo(() => gameRegistry(true), []);
  const original = isNew ? undefined : speciesNamed(game, name);
  const problem = problemWith(draft);
  const others = allDrafts(store).filter((each) => each.name !== name);

  const rename = (next: string): void => {
    const drafts = work.drafts.map((each) => (each === draft ? { ...draft, name: next } : each));
    const teams = renamedIn(setup.teams, (each) => (each === name && !problem ? next : each));
    const { [name]: traits, ...unticked } = work.unticked ?? {};
    setWork({ drafts, chosen: next, unticked: { ...unticked, [next]: traits } }, { ...setup, teams });
  };
  const remove = (): void => setWork({ drafts: work.drafts.filter((each) => each !== draft), removed: draft });

  return (
    <section class="panel stack" aria-label="Your animal">
      <div class="row spread">
        <h2>{isNew ? "Make an animal" : `Change ${name}`}</h2>
        <button type="button" disabled={!work.drafts.includes(draft)} onClick={remove}>
          {isNew ? "Remove" : "Reset"}
        </button>
      </div>
      {problem && <Problem>This is left out of the game for now. {problem}</Problem>}
      <div class="fields">
        {isNew && (
          <>
            <TextField
              label="Name"
              value={name}
              check={(text) => problemWithName(text.trim(), others)}
              onInput={(text) => rename(text.trim())}
            />
            <TextField
              label="Emoji"
              kind="emoji"
              value={emoji}
              check={(text) => (printable(text) === text ? undefined : "Use an emoji or plain text.")}
              onInput={(text) => setWork({ drafts: withDraft(work.drafts, { ...draft, emoji: text || undefined }) })}
            />
          </>
        )}
        {NUMBERS.filter(({ key }) => key !== "cost" || game.rules.budget !== undefined).map(({ key, label, min }) => (
          <NumberField
            key={key}
            label={original && changes[key] !== undefined ? `${label} (was ${original[key] ?? 0})` : label}
            range={{ min, max: limitIn(game) }}
            value={changes[key] ?? original?.[key] ?? 0}
            onInput={(value) => setWork({ drafts: withPatch(work.drafts, { [name]: { [key]: value } }) })}
          />
        ))}
      </div>
      <TraitForm {...{ store, draft, registry }} />
    </section>
  );
}
