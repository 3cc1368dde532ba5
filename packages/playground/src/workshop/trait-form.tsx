import { traitsOf, type Registry } from "@war/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { gameRegistry } from "../app/game.ts";
import type { Draft } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import { inWords } from "../app/words.ts";
import { Triggers } from "../battle/animal-card.tsx";
import { withDraft } from "./drafts.ts";
import { NumberField } from "./fields.tsx";
import { rivalsAmong, traitsOnOffer, type Offer, type Options } from "./traits.ts";

/** A box for each of the game's traits, with a field for each of its numbers. */
export function TraitForm({ store, draft, registry }: StoreProps & { draft: Draft; registry: Registry }): VNode {
  const { work, setWork } = store;
  const { name, isNew, changes } = draft;
  const [inborn, offers] = useMemo(() => {
    const Class = isNew ? undefined : gameRegistry(true).findAnimal(name)?.Class;
    // A patch must load without the bonus, unless it is of a bonus animal. A plugin imports what it needs.
    return [Class ? traitsOf(Class) : [], traitsOnOffer(isNew || !gameRegistry(false).findAnimal(name))] as const;
  }, [isNew || name]);
  const own = changes.traits ?? {};
  const Class = registry.findAnimal(name)?.Class;
  const held = Class ? traitsOf(Class) : inborn;
  const isInborn = (trait: string): boolean => inborn.some((each) => each.trait.name === trait);
  const without = (trait: string): Record<string, Options> =>
    Object.fromEntries(Object.entries(own).filter(([each]) => each !== trait));
  const draftsWith = (traits: Record<string, Options>): Draft[] =>
    withDraft(work.drafts, { ...draft, changes: { ...changes, traits } });

  const rivals = rivalsAmong(held.flatMap(({ trait }) => offers.filter((each) => each.trait === trait)));
  const rivalry = (trait: string, { earlier, later, behaviour }: (typeof rivals)[number]): VNode | false =>
    [earlier, later].includes(trait) &&
    !isInborn(later) && (
      <div key={`${earlier} ${later}`} class="rival" role="note">
        <p>
          {trait === later ? earlier : later} also changes {behaviour}. <b>{later} has the last word.</b>
        </p>
        {!isInborn(earlier) && (
          <button
            type="button"
            onClick={() => setWork({ drafts: draftsWith({ ...without(earlier), [earlier]: own[earlier] ?? {} }) })}
          >
            Give it to {earlier}
          </button>
        )}
      </div>
    );

  const card = ({ trait, ...start }: Offer): VNode => {
    const isTicked = trait.name in own || isInborn(trait.name);
    const { options, description } = held.find((each) => each.trait === trait) ?? start;
    const unticked = work.unticked?.[name];
    const toggle = (): void =>
      setWork(
        isTicked
          ? { drafts: draftsWith(without(trait.name)), unticked: { ...work.unticked, [name]: { ...unticked, ...own } } }
          : { drafts: draftsWith({ ...own, [trait.name]: unticked?.[trait.name] ?? start.options }) },
      );
    const set = (key: string, value: number): void =>
      setWork({ drafts: draftsWith({ ...own, [trait.name]: { ...own[trait.name], [key]: value } }) });
    return (
      <div key={trait.name} class={`card ${isTicked ? "chosen" : ""}`} role="group" aria-label={trait.name}>
        <label class="card-title">
          <input type="checkbox" checked={isTicked} disabled={isInborn(trait.name)} onChange={toggle} /> {trait.name}
        </label>
        <small>
          {description}
          <Triggers {...{ registry, trait }} />
          {isInborn(trait.name) && <i>It is part of this animal, so it stays.</i>}
        </small>
        {isTicked &&
          Object.entries(trait.ranges).map(([key, range]) => (
            <NumberField
              key={key}
              label={inWords(key)}
              range={range}
              value={Number(own[trait.name]?.[key] ?? options[key])}
              onInput={(value) => set(key, value)}
            />
          ))}
        {rivals.map((pair) => rivalry(trait.name, pair))}
      </div>
    );
  };

  return <div class="cards">{offers.map(card)}</div>;
}
