import { descriptionAt, speciesOf, traitsOf, type Registry } from "@war/core";
import type { Member, Offer } from "@war/shop";
import type { VNode } from "preact";
import { cardNamed } from "../app/roster.ts";

interface Props {
  readonly registry: Registry;
  readonly card: Offer | Member;
  /** The copies that make each level. */
  readonly levels: readonly number[];
  /** The sentences that have just fired on it. One may be that of an item which is used up. */
  readonly fired?: readonly string[];
}

export function emojiOf(registry: Registry, name: string): string {
  const Card = cardNamed(registry, name);
  return (Card && speciesOf(Card).emoji) ?? "🐾";
}

function sentencesAt(registry: Registry, name: string, level: number): string {
  const Card = cardNamed(registry, name);
  if (!Card) return "";
  const traits = traitsOf(Card).map((held) =>
    [!held.trait.inborn && held.trait.name, descriptionAt(held, level)].filter(Boolean).join(": "),
  );
  return [speciesOf(Card).description, ...traits].filter(Boolean).join("\n");
}

/** The inside of an offer or of one of the team. */
export function CardFace({ registry, card, levels, fired = [] }: Props): VNode {
  const { name, damage, hp, item, keywords = [] } = card;
  const level = "level" in card ? card.level : 1;
  const { tags = [] } = speciesOf(registry.card(name).Class);
  const next = levels[level - 1];
  const wordsOf = (whose: string): VNode | string => {
    const words = sentencesAt(registry, whose, level);
    return fired.some((sentence) => words.includes(sentence)) ? <mark>{words}</mark> : words;
  };
  return (
    <>
      <span class="art" aria-hidden="true">
        {emojiOf(registry, name)}
      </span>
      <b class="called">{name}</b>{" "}
      <span class="numbers">
        {damage !== undefined && <b class="attack" role="img" aria-label={`${damage} damage`}>{`⚔\uFE0E${damage}`}</b>}{" "}
        {hp === undefined ? "Item" : <b class="health" role="img" aria-label={`${hp} HP`}>{`♥\uFE0E${hp}`}</b>}
      </span>{" "}
      {"price" in card ? (
        <span class="corner coin" role="img" aria-label={`${card.price} gold`}>
          {card.price}
        </span>
      ) : (
        <span class="corner level">
          Lv {level}{" "}
          {next && <span role="img" aria-label={`${card.copies} of ${next} copies`}>{`${card.copies}/${next}`}</span>}
        </span>
      )}{" "}
      <span class="says">
        {tags.length > 0 && <i>{tags.join(", ")}</i>}
        {wordsOf(name)}
        {item && (
          <span class="given">
            <b>{`${emojiOf(registry, item)} ${item}`}</b> {wordsOf(item)}
          </span>
        )}
        {keywords.length > 0 && <b class="given">{keywords.join(", ")}</b>}
        {"frozen" in card && card.frozen && <b class="given">❄ Frozen</b>}
      </span>
    </>
  );
}
