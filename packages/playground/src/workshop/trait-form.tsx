import { traitsOf } from "@war/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { gameRegistry } from "../app/game.ts";
import { optionInWords } from "../app/words.ts";
import { without, type Work } from "../app/work.ts";
import { Triggers } from "../battle/animal-card.tsx";
import { draftOf, withDraft, withNumbers } from "../app/drafts.ts";
import { NumberField } from "../app/fields.tsx";
import { cardNamed } from "../app/roster.ts";
import { cardBox, type CardProps } from "./card-box.ts";
import { rivalsAmong, traitsOnOffer, type Offer, type Options } from "../app/traits.ts";

type Traits = Readonly<Record<string, Options>>;

/** A box for each of the game's traits, with a field for each of its numbers. */
export function TraitForm(props: CardProps): VNode {
  const { store, id, draft, registry } = props;
  const { sheet, edit } = store;
  const { name, isNew, changes } = draft;
  const [inborn, offers] = useMemo(() => {
    const Class = isNew ? undefined : cardNamed(gameRegistry(true, sheet), name);
    // A patch must load without the bonus, unless it is of a bonus animal. A plugin imports what it needs.
    return [
      Class ? traitsOf(Class) : [],
      traitsOnOffer(gameRegistry(isNew || !cardNamed(gameRegistry(false), name), sheet)).filter(
        ({ trait }) => !trait.item,
      ),
    ] as const;
  }, [id, sheet]);
  const own = changes.traits ?? {};
  const Class = cardNamed(registry, name);
  const held = Class ? traitsOf(Class) : inborn;
  const isInborn = (trait: string): boolean => inborn.some((each) => each.trait.name === trait);
  const withTraits = (work: Work, change: (traits: Traits) => Traits): Work =>
    withDraft(work, id, (now) => ({ changes: { ...now.changes, traits: change(now.changes.traits ?? {}) } }));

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
            onClick={() =>
              edit(`giving ${earlier} the last word`, (work) =>
                withTraits(work, (all) => ({ ...without(all, earlier), [earlier]: all[earlier] ?? {} })),
              )
            }
          >
            Give it to {earlier}
          </button>
        )}
      </div>
    );

  const card = ({ trait, ...start }: Offer): VNode => {
    const isTicked = trait.name in own || isInborn(trait.name);
    const { options, description } = held.find((each) => each.trait === trait) ?? start;
    const tick = (work: Work): Work =>
      withTraits(work, (all) => ({ ...all, [trait.name]: work.unticked[id]?.[trait.name] ?? start.options }));
    const untick = (work: Work): Work => ({
      ...withTraits(work, (all) => without(all, trait.name)),
      unticked: { ...work.unticked, [id]: { ...work.unticked[id], ...draftOf(work, id).changes.traits } },
    });
    const toggle = (): boolean =>
      isTicked ? edit(`taking ${trait.name} from ${name}`, untick) : edit(`giving ${trait.name} to ${name}`, tick);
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
              {...cardBox(props, [trait.name, key], (work, value: number) =>
                withNumbers(work, id, { traits: { [trait.name]: { [key]: value } } }),
              )}
              label={optionInWords(key)}
              range={range}
              value={Number(own[trait.name]?.[key] ?? options[key])}
            />
          ))}
        {rivals.map((pair) => rivalry(trait.name, pair))}
      </div>
    );
  };

  return <div class="cards">{offers.map(card)}</div>;
}
