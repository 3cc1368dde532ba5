import { nextWords } from "@war/abilities";
import { traitsOf, type HeldTrait } from "@war/core";
import type { TargetedFocusEvent, VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { problemWithAbility } from "../app/draft-problem.ts";
import { ABILITY, withAbility, withNumbers } from "../app/drafts.ts";
import { NumberField } from "../app/fields.tsx";
import { phrases } from "../app/game.ts";
import { cardNamed } from "../app/roster.ts";
import { useBox } from "../app/use-box.ts";
import { optionInWords } from "../app/words.ts";
import { cardBox, type CardProps } from "./card-box.ts";

/** An animal's sentences, and a box for each of their numbers. Those of a class in the game's code keep their words. */
export function AbilityForm(props: CardProps): VNode | null {
  const { store, id, draft, registry } = props;
  const Class = cardNamed(registry, draft.name);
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
          {...cardBox(props, ["ability", trait.name, key], (work, number: number) =>
            withNumbers(work, id, { traits: { [trait.name]: { [key]: number } } }),
          )}
          range={range}
          label={`Ability’s ${optionInWords(key).replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())}`}
          value={Number(options[key])}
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
function SentenceBox({ value, ...props }: CardProps & { value: string }): VNode {
  const { store, id, draft } = props;
  const { text, isUnfinished, problem, type, handlers } = useBox({
    ...cardBox(props, ["ability"], (work, typed: string) => withAbility(work, id, typed.trim())),
    value,
    check: (typed) => problemWithAbility(typed.trim(), draft, store),
  });
  const [boxId, box] = [useId(), useRef<HTMLTextAreaElement>(null)];
  const take = (next: string): void => {
    box.current?.focus();
    type(`${next} `);
  };
  // The words on offer are part of the box, so a step to one of them does not leave it.
  const leave = (event: TargetedFocusEvent<HTMLElement>): void => {
    const isWithin = [event.relatedTarget, document.activeElement].some((each) =>
      event.currentTarget.contains(each as Node),
    );
    if (!isWithin) store.settle();
  };
  return (
    <div class="box sentence-box" onFocusOut={leave}>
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
        onInput={handlers.onInput}
        onKeyDown={handlers.onKeyDown}
      />
      <div class="next-words" role="group" aria-label="Next words">
        {nextWords(text, { phrases }).map(({ words, text: next }) => (
          <button key={words} type="button" onMouseDown={(event) => event.preventDefault()} onClick={() => take(next)}>
            {words}
          </button>
        ))}
      </div>
      <small id={`${boxId}-reader`} class={`reader ${problem ? "wrong" : ""}`} aria-live="polite" tabIndex={0}>
        {isUnfinished
          ? `Not stored yet. ${problem ?? "Press Enter."}`
          : "Type a sentence, or build one from the words above."}
      </small>
    </div>
  );
}
