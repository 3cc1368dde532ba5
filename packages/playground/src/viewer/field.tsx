import type { VNode } from "preact";
import type { Figure, Frame } from "./frames.ts";
import { counted } from "./marks.ts";
import { named, type Names } from "./names.ts";

export function Bar({ value, max, label }: { value: number; max: number; label: string }): VNode {
  return (
    <div
      class={`bar ${value / max <= 0.3 ? "low" : ""}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
    >
      <div style={{ width: `${(100 * value) / max}%` }} />
    </div>
  );
}

interface TileProps {
  readonly figure: Figure | undefined;
  readonly side: number;
  readonly position: number;
  readonly isActing: boolean;
  readonly names: Names | undefined;
}

/** One animal. Each number has its unit, since players of this genre read a bare "2/2" as damage and HP. */
export function Tile({ figure, side, position, isActing, names }: TileProps): VNode {
  const label = <small class="place">{names ? `#${position}` : `P${side + 1}:${position}`}</small>;
  if (!figure) return <li class="tile empty">empty{label}</li>;
  const { name, emoji = "🐾", hp, maxHp, damage, held, statuses, marks } = figure;
  return (
    <li class={`tile ${hp === 0 ? "dead" : ""} ${isActing ? "acting" : ""}`} style={{ "--position": position }}>
      <span class="emoji" aria-hidden="true">
        {hp === 0 ? "💀" : emoji}
      </span>
      <span class="name" title={name}>
        {name}
      </span>
      <span class="hp" title={`${hp} of ${maxHp} HP`}>
        {hp === 0 ? "dead" : `${hp} HP`}
      </span>
      <span class="damage">{damage !== undefined && `${damage} dmg`}</span>
      <Bar value={hp} max={maxHp} label={`${name}'s HP`} />
      {label}
      <span class="held" title={held.join(", ")}>
        {held.join(", ")}
      </span>
      <span class="statuses" title={statuses.join(", ")}>
        {statuses.join(", ")}
      </span>
      <span class="marks">
        {counted(marks).map(({ tone, text }, index) => (
          <b key={index} class={tone} title={text}>
            {text}
          </b>
        ))}
      </span>
    </li>
  );
}

export interface BoardProps {
  readonly frame: Frame;
  readonly names: Names | undefined;
}

/** The two teams, face to face, with an arrow for each blow between them. */
export function Field({ frame: { figures, arrows, move, firing }, names }: BoardProps): VNode {
  const size = figures.length / 2;
  const crossing = arrows.filter(([from, to]) => from >= 0 && to >= 0 && from < size !== to < size);
  const x = (place: number): string => `${(100 * ((place % size) + 0.5)) / size}%`;
  const y = (place: number): number => (place < size ? 4 : 40);
  const team = (side: number): VNode => (
    <ol class="team" aria-label={named(`Player ${side + 1}`, names)}>
      {figures.slice(size * side, size * (side + 1)).map((figure, position) => (
        <Tile
          key={position}
          {...{ figure, side, position, names }}
          isActing={
            (firing !== undefined && firing.animal.instance === figure?.instance) ||
            crossing.some(([from]) => from === size * side + position)
          }
        />
      ))}
    </ol>
  );
  return (
    <div class={`field ${size > 5 ? "crowded" : ""}`} style={{ "--team-size": size }}>
      <h2 class="side first">{named("Player 1", names)}</h2>
      {team(0)}
      <div class="gap">
        <svg aria-hidden="true">
          <marker id="head" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="5" markerHeight="5" orient="auto">
            <path d="M0 0L10 5L0 10z" />
          </marker>
          {crossing.map(([from, to], index) => (
            <line key={index} x1={x(from)} y1={y(from)} x2={x(to)} y2={y(to)} marker-end="url(#head)" />
          ))}
        </svg>
        {move && <span class="move">★ {move}</span>}
      </div>
      {team(1)}
      <h2 class="side second">{named("Player 2", names)}</h2>
    </div>
  );
}
