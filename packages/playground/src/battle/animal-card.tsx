import {
  describeNeeds,
  ownMethodsOf,
  speciesOf,
  traitsOf,
  type Family,
  type HeldTrait,
  type Registry,
  type SpecialMove,
} from "@war/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { gameRegistry } from "../app/game.ts";
import { inWords } from "../app/words.ts";

/** When the special moves of a trait's holders fire. */
export function Triggers({ registry, trait }: { registry: Registry; trait: Family }): VNode {
  const moves = useMemo(() => gameRegistry(true).specialMoves.filter(({ family }) => family === trait), [trait]);
  const sentence = (move: SpecialMove): string => {
    if (!registry.specialMoves.includes(move)) return `“${inWords(move.name)}” needs the bonus.`;
    return `“${inWords(move.name)}” fires after a team’s attacks while it has ${describeNeeds(move)}.`;
  };
  return (
    <>
      {moves.map((move) => (
        <i key={move.name}>{sentence(move)}</i>
      ))}
    </>
  );
}

/** For a trait that does not describe itself: " (crit 25, dodge 25)". */
function numbersOf({ ranges }: Family, options: HeldTrait["options"]): string {
  const numbers = Object.keys(ranges).map((key) => `${inWords(key).toLowerCase()} ${String(options[key])}`);
  return numbers.length > 0 ? ` (${numbers.join(", ")})` : "";
}

/** What an animal or an item is and does, for the inside of a card. */
export function AnimalCard({ registry, name }: { registry: Registry; name: string }): VNode {
  const { Class } = registry.card(name);
  const { emoji = "🐾", maxHp, damage, cost = 0, tier, description, tags = [] } = speciesOf(Class);
  const isItem = !registry.findAnimal(name);
  return (
    <>
      <span class="card-title">
        <span aria-hidden="true">{emoji}</span> {name}
      </span>
      <span>
        {isItem ? "An item" : `${maxHp} HP · ${damage} damage`}
        {registry.rules.budget !== undefined && ` · costs ${cost}`}
        {tier && ` · tier ${tier}`}
      </span>
      {tags.length > 0 && <small class="tags">{tags.join(", ")}</small>}
      {description ? (
        <small>{description}</small>
      ) : ownMethodsOf(Class).length > 0 ? (
        <small>It has code of its own, but no description.</small>
      ) : (
        traitsOf(Class).length === 0 && <small>{isItem ? "It does nothing." : "It only attacks."}</small>
      )}
      {traitsOf(Class).map(({ trait, description, options }) => (
        <small key={trait.name}>
          {!trait.inborn && <b>{trait.name}</b>}
          {trait.inborn ? description : description ? `: ${description}` : numbersOf(trait, options)}
          <Triggers {...{ registry, trait }} />
        </small>
      ))}
    </>
  );
}
