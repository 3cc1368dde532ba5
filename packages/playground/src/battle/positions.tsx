import { formatSlot, type Registry } from "@war/core";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { itemsIn, nameIn, type Team } from "../app/slots.ts";
import { costOf, refusalOf, speciesNamed } from "../app/teams.ts";

interface Props {
  readonly registry: Registry;
  readonly team: Team;
  readonly side: number;
  /** The position that the next card fills, if it is in this team. */
  readonly chosen: number | undefined;
  readonly onChoose: (position: number) => void;
  readonly onMove: (from: number, to: number) => void;
  readonly onEmpty: (position: number) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** One team's positions. An animal moves by a drag or by the arrow keys, and Delete empties its position. */
export function Positions({ registry, team, side, chosen, onChoose, onMove, onEmpty }: Props): VNode {
  const { budget } = registry.rules;
  const cost = costOf(registry, team);
  const row = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLButtonElement[] => [...(row.current?.querySelectorAll("button") ?? [])];
  const move = (from: number, to: number): void => {
    if (to < 0 || to >= team.length || to === from) return;
    onMove(from, to);
    buttons()[to]?.focus();
  };

  // Pointer events, since a finger does not start the browser's own drag and drop.
  const dragged = useRef<number | undefined>(undefined);
  const [over, setOver] = useState(-1);
  const under = ({ clientX, clientY }: PointerEvent): number =>
    buttons().findIndex((button) => button.contains(document.elementFromPoint(clientX, clientY)));
  const endDrag = (to: number): void => {
    if (dragged.current !== undefined) move(dragged.current, to);
    dragged.current = undefined;
    setOver(-1);
  };

  const position = (slot: Team[number], at: number): VNode => {
    const name = nameIn(slot);
    const text = formatSlot(slot, registry);
    const isWrong = name !== undefined && refusalOf(registry, team, name) !== undefined;
    return (
      <button
        key={at}
        type="button"
        class={`${isWrong ? "wrong" : ""} ${name ? "" : "empty"} ${over === at && at !== dragged.current ? "over" : ""}`}
        aria-pressed={chosen === at}
        aria-label={`Position ${at}: ${text}`}
        aria-keyshortcuts="ArrowLeft ArrowRight Delete"
        title={text}
        onClick={({ detail }) => detail === 0 && onChoose(at)}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (event.altKey || event.metaKey || !(step ?? ["Delete", "Backspace"].includes(event.key))) return;
          event.preventDefault();
          if (step) move(at, at + step);
          else onEmpty(at);
        }}
        onPointerDown={({ currentTarget, pointerId, button }) => {
          if (button !== 0) return;
          currentTarget.setPointerCapture(pointerId);
          dragged.current = at;
          onChoose(at);
        }}
        onPointerMove={(event) => dragged.current !== undefined && setOver(under(event))}
        onPointerUp={(event) => endDrag(under(event))}
        onPointerCancel={() => endDrag(-1)}
      >
        <span aria-hidden="true">
          {name && (speciesNamed(registry, name)?.emoji ?? "🐾")}
          {Object.keys(itemsIn(slot)).length > 0 && <b class="made"> +{Object.keys(itemsIn(slot)).length}</b>}
        </span>
        <span class="name">{name ?? "empty"}</span>
      </button>
    );
  };

  return (
    <div
      ref={row}
      class="slots"
      role="group"
      aria-label={`Player ${side + 1}'s positions`}
      style={{ "--team-size": team.length }}
    >
      <div class="owner">
        <b class={`side ${side ? "second" : "first"}`}>Player {side + 1}</b>
        {budget !== undefined && (
          <small class={cost > budget ? "wrong" : ""}>
            Costs {cost} of {budget}
          </small>
        )}
      </div>
      {team.map(position)}
    </div>
  );
}
