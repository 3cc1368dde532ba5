import { traitsOf, type Range } from "@war/core";
import type { RecipeTrait } from "@war/lab";
import type { VNode } from "preact";
import { registryFor } from "../app/link.ts";

// Between them the built-in animals hold every stock trait, and the first holder's options make a sensible start.
const STOCK = registryFor({ bonus: true })
  .animals.flatMap(({ Class }) => traitsOf(Class))
  .filter(({ trait }, index, all) => all.findIndex((held) => held.trait === trait) === index);

export function NumberField(props: {
  label: string;
  value: unknown;
  range: Range;
  onInput: (value: number) => void;
}): VNode {
  const { label, value, range, onInput } = props;
  return (
    <label class="number">
      {label}
      <input
        type="number"
        required
        {...range}
        value={Number.isNaN(value) ? "" : Number(value)}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** A box for each stock trait, with a field for each of its options. Traits stack in the order they are ticked. */
export function TraitForm({
  traits,
  onChange,
}: {
  traits: readonly RecipeTrait[];
  onChange: (traits: RecipeTrait[]) => void;
}): VNode {
  return (
    <div class="cards">
      {STOCK.map(({ trait: { name, ranges }, options: start, description }) => {
        const own = traits.find((each) => each.name === name);
        const toggle = (): void =>
          onChange(own ? traits.filter((each) => each !== own) : [...traits, { name, options: start }]);
        const set = (key: string, value: number): void =>
          onChange(traits.map((each) => (each === own ? { name, options: { ...own.options, [key]: value } } : each)));
        return (
          <div key={name} class={`card ${own ? "chosen" : ""}`} role="group" aria-label={name}>
            <label class="card-title">
              <input type="checkbox" checked={own !== undefined} onChange={toggle} /> {name}
            </label>
            {own && Object.keys(ranges).length > 0 ? (
              Object.entries(ranges).map(([key, range]) => (
                <NumberField
                  key={key}
                  label={key}
                  range={range}
                  value={own.options?.[key] ?? start[key]}
                  onInput={(value) => set(key, value)}
                />
              ))
            ) : (
              <small>{description}</small>
            )}
          </div>
        );
      })}
    </div>
  );
}
