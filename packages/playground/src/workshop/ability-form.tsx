import { nextWords } from "@war/abilities";
import { traitsOf, type HeldTrait } from "@war/core";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { inWords } from "../app/words.ts";
import type { AnimalProps } from "./animal-form.tsx";
import { problemWithAbility } from "../app/draft-problem.ts";
import { ABILITY, withAbility, withNumbers } from "../app/drafts.ts";
import { phrases } from "../app/game.ts";
import { NumberField } from "./fields.tsx";
import { useTyping } from "./use-typing.ts";

/** An animal's sentences, and a box for each of their numbers. Those of a class in the game's code keep their words. */
export function AbilityForm(props: AnimalProps): VNode | null {
  const { store, id, draft, registry } = props;
  const Class = registry.findAnimal(draft.name)?.Class;
  const abilities = Class ? traitsOf(Class).filter(({ trait }) => trait.inborn) : [];
  const isWritable = draft.isNew || store.sheet !== undefined;
  const isTurned = draft.ability === undefined || ABILITY in (draft.changes.traits ?? {});
  const value = (isTurned ? abilities[0]?.description : undefined) ?? draft.ability ?? "";
  if (!isWritable && abilities.length === 0) return null;

  const numbers = ({ trait, options, description }: HeldTrait): VNode => (
    <div key={trait.name} class="fields knobs" role="group" aria-label={`${trait.name}’s numbers`}>
      {!isWritable && <p>{description}</p>}
      {Object.entries(trait.ranges).map(([key, range]) => (
        <NumberField
          key={key}
          {...{ store, range }}
          label={`Ability’s ${inWords(key).toLowerCase()}`}
          what={`${draft.name}’s ability`}
          value={Number(options[key])}
          change={(work, number) => withNumbers(work, id, { traits: { [trait.name]: { [key]: number } } })}
        />
      ))}
    </div>
  );
  return (
    <>
      {isWritable && <SentenceBox {...props} value={value} />}
      {abilities.length > 0 ? abilities.map(numbers) : <div class="knobs" />}
    </>
  );
}

/** The reader's error and suggestions have their room whether or not there are any. */
function SentenceBox({ store, id, draft, value }: AnimalProps & { value: string }): VNode {
  const { text, problem, type, pause } = useTyping({
    store,
    value,
    what: `${draft.name}’s ability`,
    check: (typed) => problemWithAbility(typed.trim(), draft, store),
    change: (work, typed) => withAbility(work, id, typed.trim()),
  });
  const [boxId, box] = [useId(), useRef<HTMLTextAreaElement>(null)];
  const take = (next: string): void => {
    box.current?.focus();
    type(`${next} `);
  };
  return (
    <div class="box sentence-box">
      <label for={boxId}>Ability</label>
      <textarea
        id={boxId}
        ref={box}
        rows={2}
        value={text}
        placeholder="When hurt, deal 1 damage to the attacker."
        spellcheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={`${boxId}-reader`}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={pause}
      />
      <div class="next-words" role="group" aria-label="Next words">
        {nextWords(text, { phrases }).map(({ words, text: next }) => (
          <button key={words} type="button" onMouseDown={(event) => event.preventDefault()} onClick={() => take(next)}>
            {words}
          </button>
        ))}
      </div>
      <small id={`${boxId}-reader`} class={`reader ${problem ? "wrong" : ""}`} aria-live="polite" tabIndex={0}>
        {problem ? `Not in the game yet. ${problem}` : "Type a sentence, or build one from the words above."}
      </small>
    </div>
  );
}
