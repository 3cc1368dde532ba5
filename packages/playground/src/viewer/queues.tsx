import type { VNode } from "preact";
import { Tile, type BoardProps } from "./field.tsx";
import { named } from "./names.ts";

/** Two lines whose fronts meet. A tile belongs to its animal, not to a position, so it slides when the line moves. */
export function Queues({ frame: { figures, arrows, move, firing }, names }: BoardProps): VNode {
  const size = figures.length / 2;
  const hits = (side: number): boolean =>
    arrows.some(([from, to]) => Math.floor(from / size) === side && Math.floor(to / size) === 1 - side);
  const clash = hits(0) ? (hits(1) ? "⇄" : "→") : hits(1) ? "←" : "";
  const queue = (side: number): VNode => (
    <ol class={`queue ${side ? "second" : "first"}`} aria-label={named(`Player ${side + 1}, from the front`, names)}>
      {figures
        .slice(size * side, size * (side + 1))
        .map(
          (figure, position) =>
            figure && (
              <Tile
                key={figure.instance}
                {...{ figure, side, position, names }}
                isActing={
                  firing?.animal.instance === figure.instance ||
                  arrows.some(([from]) => from === size * side + position)
                }
              />
            ),
        )
        .filter(Boolean)}
    </ol>
  );
  return (
    <div class="field">
      <div class={`queues ${size > 5 ? "long" : ""}`} style={{ "--team-size": size }}>
        <div class="sides">
          <h2 class="side first">{named("Player 1", names)}</h2>
          {move && <span class="move">★ {move}</span>}
          <h2 class="side second">{named("Player 2", names)}</h2>
        </div>
        {queue(0)}
        <span class={`front ${clash ? "clash" : ""}`} aria-hidden="true">
          {clash || "vs"}
        </span>
        {queue(1)}
      </div>
    </div>
  );
}
