import { Animal, traitsOf, type HeldTrait, type NamedSlot, type Registry, type Trait } from "@war/core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { NumberField } from "../app/fields.tsx";
import { itemsIn, nameIn, slotOf, type Items } from "../app/slots.ts";
import type { BoxProps } from "../app/use-box.ts";
import { optionInWords } from "../app/words.ts";
import { traitsOnOffer } from "../app/traits.ts";

interface Props extends Pick<BoxProps, "store" | "place"> {
  readonly registry: Registry;
  readonly slot: NamedSlot;
  readonly onChange: (slot: NamedSlot) => void;
}

/** What a trait does with these options. A link may bring ones that it refuses, which the team's problems then name. */
function describe({ trait, description }: HeldTrait, options: HeldTrait["options"]): string {
  try {
    return traitsOf(Animal.with((trait as Trait)(options))).at(-1)?.description ?? "";
  } catch {
    return description;
  }
}

/** Gives one position's animal items and levels, which are the game's traits. */
export function ItemPicker({ store, place, registry, slot, onChange }: Props): VNode {
  const offers = useMemo(() => traitsOnOffer(registry).filter(({ trait }) => !trait.inborn), [registry]);
  const [isOpen, setOpen] = useState(false);
  const [name, items] = [nameIn(slot), itemsIn(slot)];
  const Class = name === undefined ? undefined : registry.findAnimal(name)?.Class;
  const set = (item: string, options?: Items[string]): void => {
    // An animal holds one item, so a new one replaces it.
    const isItem = (each: string): boolean => registry.items.some((entry) => entry.name === each);
    const stays = (each: string): boolean => (each === item ? Boolean(options) : !(isItem(item) && isItem(each)));
    const kept = Object.fromEntries(Object.entries(items).filter(([each]) => stays(each)));
    onChange(slotOf(name, options ? { ...kept, [item]: options } : kept));
  };
  const box = (item: string, start: Items[string]): VNode => (
    <label class="card-title">
      <input
        type="checkbox"
        disabled={!name}
        checked={Object.hasOwn(items, item)}
        onChange={({ currentTarget }) => set(item, currentTarget.checked ? start : undefined)}
      />{" "}
      {item}
    </label>
  );

  const card = (offer: HeldTrait): VNode => {
    const { trait } = offer;
    const own = Class && traitsOf(Class).find((each) => each.trait === trait);
    const given = items[trait.name];
    // Only what has no default is stored, so that the rest follows later edits to the game.
    const start = own
      ? {}
      : Object.fromEntries(Object.entries(offer.options).filter(([key]) => !(key in trait.defaults)));
    const options = { ...trait.defaults, ...(own?.options ?? start), ...given };
    return (
      <div key={trait.name} class={`card ${given ? "chosen" : ""}`} role="group" aria-label={trait.name}>
        {box(trait.name, start)}
        <small>{describe(offer, options)}</small>
        {Object.entries(trait.ranges).map(([key, range]) => (
          <NumberField
            key={key}
            {...{ store, range }}
            place={[...place, trait.name, key]}
            label={optionInWords(key)}
            disabled={!given}
            value={Number(options[key])}
            commit={(value) => set(trait.name, { ...given, [key]: value })}
          />
        ))}
      </div>
    );
  };

  const unknown = Object.keys(items).filter((item) => !offers.some(({ trait }) => trait.name === item));
  return (
    <details
      class="items"
      hidden={offers.length + unknown.length === 0}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Items and levels of {name ?? "an empty position"}</summary>
      {isOpen && (
        <div class="cards">
          {offers.map(card)}
          {unknown.map((item) => (
            <div key={item} class="card chosen">
              {box(item, {})}
            </div>
          ))}
        </div>
      )}
    </details>
  );
}
