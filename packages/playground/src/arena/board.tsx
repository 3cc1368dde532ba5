import type { Arena, Direction, Player, PlayerClass } from "@war/core";
import type { VNode } from "preact";
import { Bar } from "../viewer/field.tsx";
import type { Match } from "./match.ts";
import { byUrgency, cellOf, windowOn } from "./window.ts";
import type { Choice } from "./words.ts";

const ROSTER_SHOWN = 30;
const UNSEEN_SHOWN = 6;

/** Each army has a shape as well as a colour. */
const looksOf = (army: string, armies: readonly string[]): string => `token army-${armies.indexOf(army) % 4}`;

/** Whose each colour is, and how many it has left. */
export function Legend({ match: { arena, armies, bots } }: { match: Match }): VNode {
  const alive = arena.players.flatMap((player) => (player.isFellowship() ? player.members : [player]));
  return (
    <ol class="row legend" aria-label="Armies">
      {armies.map((army) => (
        <li key={army}>
          <span class={looksOf(army, armies)} />
          {army} ({bots.includes(army) ? "bot" : "you"}): {alive.filter((player) => player.army === army).length} left
        </li>
      ))}
    </ol>
  );
}

function Token({ player, armies }: { player: Player; armies: readonly string[] }): VNode {
  return (
    <span class={looksOf(player.army, armies)} title={`${player.name} of ${player.army}`}>
      {player.isFellowship() ? `×${player.members.length}` : Array.from(player.name).slice(0, 2).join("")}
    </span>
  );
}

export function Board(props: {
  arena: Arena;
  armies: readonly string[];
  choices: readonly Choice[];
  onMove: (direction: Direction) => void;
}): VNode {
  const { arena, armies, choices, onMove } = props;
  const { xs, ys } = windowOn(arena);

  const cell = (x: number, y: number): VNode => {
    const player = arena.at(x, y);
    const choice = choices.find(({ move }) => move && move.type !== "blocked" && move.to.x === x && move.to.y === y);
    const token = player && <Token player={player} armies={armies} />;
    return choice ? (
      <button
        key={x}
        type="button"
        class="cell"
        tabIndex={-1}
        aria-label={`Step to (${x},${y})`}
        onClick={() => onMove(choice.direction)}
      >
        {token}
      </button>
    ) : (
      <div key={x} class={`cell ${player && player === arena.current ? "mover" : ""}`}>
        {token}
      </div>
    );
  };
  return (
    <div class="board" role="group" aria-label="The board">
      {ys.map((y) => [<small key="y">{y}</small>, ...xs.map((x) => cell(x, y))])}
      <small />
      {xs.map((x) => (
        <small key={x}>{x}</small>
      ))}
    </div>
  );
}

/** Those whom the board has no room for. */
export function OffBoard({ arena }: { arena: Arena }): VNode | null {
  const { xs, ys } = windowOn(arena);
  const unseen = byUrgency(arena).flatMap((player) => {
    const { x, y } = cellOf(arena, player);
    return xs.includes(x) && ys.includes(y) ? [] : [`${player.name} of ${player.army} at (${x},${y})`];
  });
  const others = unseen.length > UNSEEN_SHOWN ? `, and ${unseen.length - UNSEEN_SHOWN} more` : "";
  if (unseen.length === 0) return null;
  return (
    <p class="hint">
      Off the board: {unseen.slice(0, UNSEEN_SHOWN).join(", ")}
      {others}.
    </p>
  );
}

export function Roster({ arena, armies }: { arena: Arena; armies: readonly string[] }): VNode {
  const member = (each: Player, index: number): VNode => (
    <div key={index} class="member">
      <span class="name">
        {each.name} <small>{(each.constructor as PlayerClass).kind.name}</small>
      </span>
      {(["moral", "health"] as const).map((vital) => (
        <small key={vital}>
          {vital} {each[vital]}
          <Bar value={each[vital]} max={10_000} label={`${each.name}'s ${vital}`} />
        </small>
      ))}
    </div>
  );
  return (
    <ol class="roster" aria-label="Turn order">
      {arena.players.slice(0, ROSTER_SHOWN).map((player, index) => (
        <li key={index} aria-current={player === arena.current ? "step" : undefined}>
          <span class="place">
            <Token player={player} armies={armies} />
            <small>({Object.values(arena.positionOf(player) ?? {}).join()})</small>
          </span>
          <div>{(player.isFellowship() ? player.members : [player]).map(member)}</div>
        </li>
      ))}
      {arena.players.length > ROSTER_SHOWN && <li>and {arena.players.length - ROSTER_SHOWN} more</li>}
    </ol>
  );
}
