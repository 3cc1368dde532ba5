import type { Arena, Direction, Player, PlayerClass } from "@war/core";
import type { VNode } from "preact";
import { Bar } from "../viewer/field.tsx";
import type { Choice } from "./words.ts";

const [COLUMNS, ROWS] = [9, 7];
const ROSTER_SHOWN = 30;
const UNSEEN_SHOWN = 6;

/** Each army has a shape as well as a colour. */
function Token({ player, armies }: { player: Player; armies: readonly string[] }): VNode {
  return (
    <span class={`token army-${armies.indexOf(player.army) % 4}`} title={`${player.name} of ${player.army}`}>
      {player.isFellowship() ? `×${player.members.length}` : Array.from(player.name).slice(0, 2).join("")}
    </span>
  );
}

/** A window on the grid that keeps whoever moves in view, a page at a time. */
export function Board(props: {
  arena: Arena;
  armies: readonly string[];
  choices: readonly Choice[];
  onMove: (direction: Direction) => void;
}): VNode {
  const { arena, armies, choices, onMove } = props;
  const mover = arena.current ?? arena.players[0];
  const { x: atX = 0, y: atY = 0 } = (mover && arena.positionOf(mover)) ?? {};
  const start = (at: number, size: number): number => (at < size - 1 ? 0 : 3 * Math.ceil((at - size + 2) / 3));
  const xs = Array.from({ length: COLUMNS }, (_, column) => start(atX, COLUMNS) + column);
  const ys = Array.from({ length: ROWS }, (_, row) => start(atY, ROWS) + ROWS - 1 - row);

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
  const unseen = arena.players.flatMap((player) => {
    const { x = 0, y = 0 } = arena.positionOf(player) ?? {};
    return xs.includes(x) && ys.includes(y) ? [] : [`${player.name} of ${player.army} at (${x},${y})`];
  });
  const others = unseen.length > UNSEEN_SHOWN ? `, and ${unseen.length - UNSEEN_SHOWN} more` : "";
  return (
    <>
      <div class="board" role="group" aria-label="The board">
        {ys.map((y) => [<small key="y">{y}</small>, ...xs.map((x) => cell(x, y))])}
        <small />
        {xs.map((x) => (
          <small key={x}>{x}</small>
        ))}
      </div>
      {unseen.length > 0 && (
        <p class="hint">
          Off the board: {unseen.slice(0, UNSEEN_SHOWN).join(", ")}
          {others}.
        </p>
      )}
    </>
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
