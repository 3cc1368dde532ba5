import { printable, speciesOf, type Registry } from "@war/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { NUMBERS } from "../app/draft-problem.ts";
import { withDraft, withNumbers } from "../app/drafts.ts";
import { NumberField, TextField } from "../app/fields.tsx";
import { withRoster } from "../app/follow.ts";
import { gameRegistry } from "../app/game.ts";
import { problemWithRenaming, withName } from "../app/rename.ts";
import type { Draft } from "../app/roster.ts";
import { shopOf, defaultCost } from "../app/shop-rules.ts";
import type { Store } from "../app/state.ts";
import { speciesNamed } from "../app/teams.ts";
import { unfinishedIn } from "../app/use-box.ts";
import { without } from "../app/work.ts";
import { AbilityForm } from "./ability-form.tsx";
import { cardBox, placeOfCard, type CardProps } from "./card-box.ts";
import { TraitForm } from "./trait-form.tsx";

/** In a game with no shop. */
const MOST_TIERS = 99;

/** The animals that a link brought to the battle. A new name must differ from theirs too. */
export function guestsOf(store: Store): Draft[] {
  return withRoster(store.setup, store).drafts.slice(store.drafts.length);
}

/** The greatest number that the form takes. Far greater ones make battles so long that a rating never ends. */
function limitIn(game: Registry): number {
  const numbers = game.animals.flatMap(({ Class }) => NUMBERS.map(({ key }) => speciesOf(Class)[key] ?? 0));
  return Math.max(1000, 10 * Math.max(...numbers));
}

/** Edits one card, new or old. */
export function AnimalForm(props: CardProps): VNode {
  const { store, id, draft } = props;
  const { work, sheet, edit } = store;
  const { name, isNew, emoji = "", changes } = draft;
  const game = useMemo(() => gameRegistry(true, sheet), [sheet]);
  const [shop, cost] = useMemo(() => [shopOf(game), defaultCost(game)] as const, [game]);
  const original = isNew ? undefined : speciesNamed(game, name);
  const isItem = draft.isItem ?? game.items.some((item) => item.name === name);
  const remove = (): boolean =>
    edit(`${isNew ? "removing" : "resetting"} ${name}`, (now) => ({ ...now, drafts: without(now.drafts, id) }), {
      chosen: original && id,
    });
  const unfinished = unfinishedIn(store, placeOfCard(store, id));
  const numbers = NUMBERS.filter(({ key }) => (key === "cost" ? (shop ?? game.rules.budget) !== undefined : !isItem));
  const hasTiers = shop !== undefined || game.animals.some(({ Class }) => speciesOf(Class).tier);
  const summonOnly = draft.summonOnly ?? original?.summonOnly ?? false;

  return (
    <section class="panel stack" aria-label="Your animal">
      <div class="row spread">
        <h2>{isNew ? `Make an ${isItem ? "item" : "animal"}` : `Change ${name}`}</h2>
        <div class="row">
          <button
            type="button"
            aria-disabled={unfinished.length === 0}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => store.type(Object.fromEntries(unfinished.map((key) => [key, undefined])))}
          >
            Discard typing
          </button>
          <button type="button" aria-disabled={!Object.hasOwn(work.drafts, id)} onClick={remove}>
            {isNew ? "Remove" : "Reset"}
          </button>
        </div>
      </div>
      <div class="fields card-fields">
        {isNew && (
          <>
            <TextField
              {...cardBox(props, ["name"], (now, text: string) => withName(now, id, text.trim()))}
              label="Name"
              value={name}
              check={(text) => problemWithRenaming(work, id, text.trim(), guestsOf(store))}
            />
            <TextField
              {...cardBox(props, ["emoji"], (now, text: string) =>
                withDraft(now, id, () => ({ emoji: text.trim() || undefined })),
              )}
              label="Emoji"
              kind="emoji"
              value={emoji}
              check={(text) => (printable(text) === text ? undefined : "Use an emoji or plain text.")}
            />
          </>
        )}
        {numbers.map(({ key, label, min }) => (
          <NumberField
            key={key}
            {...cardBox(props, [label.replace(/^./, (first) => first.toLowerCase())], (now, value: number) =>
              withNumbers(now, id, { [key]: value }),
            )}
            label={original && changes[key] !== undefined ? `${label} (was ${original[key] ?? cost})` : label}
            range={{ min, max: limitIn(game) }}
            value={changes[key] ?? original?.[key] ?? cost}
          />
        ))}
        {hasTiers && (
          <NumberField
            {...cardBox(props, ["tier"], (now, tier: number) => withDraft(now, id, () => ({ tier })))}
            label={original && draft.tier ? `Tier (was ${original.tier ?? 1})` : "Tier"}
            range={{ min: 1, max: typeof shop === "object" ? shop.tiers.length : MOST_TIERS }}
            value={draft.tier ?? original?.tier ?? 1}
            disabled={!isNew && !sheet}
          />
        )}
      </div>
      {(isNew || sheet) && (
        <label>
          <input
            type="checkbox"
            checked={summonOnly}
            onChange={() =>
              edit(`the change to ${name}’s Summon only`, (now) =>
                withDraft(now, id, () => ({ summonOnly: !summonOnly })),
              )
            }
          />{" "}
          Summon only: it comes into play only through other cards
        </label>
      )}
      <AbilityForm {...props} />
      <TraitForm {...props} />
    </section>
  );
}
