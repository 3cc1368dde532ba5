import type { Replay, SpeciesSummary, TeamNumber } from "@war/core";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Firing } from "./firings.ts";
import type { Frame } from "./frames.ts";
import { LEVEL_LINE, levelOf } from "./holdings.ts";
import { named, type Names } from "./names.ts";

interface Props {
  readonly replay: Replay;
  readonly frames: readonly Frame[];
  readonly firing: Firing | undefined;
  readonly names: Names | undefined;
}

interface Card {
  readonly team: TeamNumber;
  readonly title: string;
  readonly text: string;
}

function cardOf(team: TeamNumber, species: SpeciesSummary): Card {
  const lines = (species.abilities ?? []).filter((line) => !LEVEL_LINE.test(line));
  const text = lines.map((line) => (/[.!?…]$/.test(line) ? line : `${line}.`)).join(" ");
  return { team, title: [species.name, ...levelOf(species)].join(" "), text };
}

function cardThatFires({ animal, sentence, given }: Firing): Card {
  return given ? { team: animal.team, title: given, text: sentence } : cardOf(animal.team, animal);
}

/** Animals that are alike share a card. */
function cardsIn({ animals, species }: Replay, frames: readonly Frame[]): [key: string, card: Card][] {
  const own = animals.flatMap(({ team, species: index }) => (species[index] ? cardOf(team, species[index]) : []));
  const given = frames.flatMap(({ firing }) => (firing?.given ? cardThatFires(firing) : []));
  return [...new Map([...own, ...given].filter(({ text }) => text).map((card) => [JSON.stringify(card), card]))];
}

function withLit(text: string, sentence: string | undefined): ComponentChildren {
  if (!sentence || !text.includes(sentence)) return text;
  const at = text.indexOf(sentence);
  return [text.slice(0, at), <mark key="lit">{sentence}</mark>, text.slice(at + sentence.length)];
}

/** What each card of a battle says, with the sentence that is firing lit. The dead keep theirs, since it may yet fire. */
export function CardTexts({ replay, frames, firing, names }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // scrollIntoView would move the page too.
    const lit = box.current?.querySelector("mark");
    if (lit) box.current?.scrollTo(0, lit.offsetTop - (box.current.clientHeight - lit.offsetHeight) / 2);
  }, [firing]);
  const cards = useMemo(() => cardsIn(replay, frames), [frames]);
  const litKey = firing && JSON.stringify(cardThatFires(firing));
  return (
    <div ref={box} class="card-texts" role="group" aria-label="What the cards say" tabIndex={0}>
      {([1, 2] as const).map((side) => (
        <ol key={side} class={side === 1 ? "first" : "second"} aria-label={named(`Player ${side}'s cards`, names)}>
          {cards
            .filter(([, { team }]) => team === side)
            .map(([key, { title, text }]) => (
              <li key={key}>
                <b>{title}</b> {withLit(text, key === litKey ? firing?.sentence : undefined)}
              </li>
            ))}
        </ol>
      ))}
    </div>
  );
}
