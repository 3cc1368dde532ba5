import type { Replay, SpeciesSummary, TeamNumber } from "@war/core";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Firing } from "./frames.ts";
import { named, type Names } from "./names.ts";

interface Props {
  readonly replay: Replay;
  readonly firing: Firing | undefined;
  readonly names: Names | undefined;
}

/** Animals that are alike share a card. */
function keyOf(team: TeamNumber, { name, abilities }: SpeciesSummary): string {
  return JSON.stringify([team, name, abilities]);
}

function withLit(text: string, sentence: string | undefined): ComponentChildren {
  if (!sentence || !text.includes(sentence)) return text;
  const at = text.indexOf(sentence);
  return [text.slice(0, at), <mark key="lit">{sentence}</mark>, text.slice(at + sentence.length)];
}

/** What each card of a battle says, with the sentence that is firing lit. The dead keep theirs, since it may yet fire. */
export function CardTexts({ replay, firing, names }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // scrollIntoView would move the page too.
    const lit = box.current?.querySelector("mark");
    if (lit) box.current?.scrollTo(0, lit.offsetTop - (box.current.clientHeight - lit.offsetHeight) / 2);
  }, [firing]);
  const litKey = firing && keyOf(firing.animal.team, firing.animal);
  const cardsOf = (side: TeamNumber): Map<string, SpeciesSummary> =>
    new Map(
      replay.animals.flatMap(({ team, species }) => {
        const card = replay.species[species];
        return team === side && card?.abilities ? [[keyOf(team, card), card] as const] : [];
      }),
    );
  return (
    <div ref={box} class="card-texts" role="group" aria-label="What the cards say" tabIndex={0}>
      {([1, 2] as const).map((side) => (
        <ol key={side} class={side === 1 ? "first" : "second"} aria-label={named(`Player ${side}'s cards`, names)}>
          {[...cardsOf(side)].map(([key, { name, abilities = [] }]) => (
            <li key={key}>
              <b>{name}</b> {withLit(abilities.join(" "), key === litKey ? firing?.sentence : undefined)}
            </li>
          ))}
        </ol>
      ))}
    </div>
  );
}
