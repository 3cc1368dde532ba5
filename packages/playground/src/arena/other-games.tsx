import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Match } from "./match.ts";
import type { Shelved } from "./shelf.ts";
import type { Keeper } from "./use-match.ts";

/** The games of other tabs, open or closed. */
export function OtherGames({ keeper }: { keeper: Keeper }): VNode | null {
  if (keeper.others.length === 0) return null;
  return (
    <section class="stack" aria-label="Your other games">
      <h3>Your other games</h3>
      {keeper.others.map((game) => (
        <OtherGame key={game.key} {...{ game, keeper }} />
      ))}
    </section>
  );
}

function OtherGame({ game, keeper }: { game: Shelved; keeper: Keeper }): VNode {
  const [isAsking, setIsAsking] = useState(false);
  const title = useMemo(() => titleOf(game), [game.text]);
  return (
    <div class="row">
      <span class="other-game">{title}</span>
      <button type="button" onClick={() => (isAsking ? keeper.remove(game) : keeper.resume(game))}>
        {isAsking ? "Forget it for good" : "Resume"}
      </button>
      <button type="button" onClick={() => setIsAsking(!isAsking)}>
        {isAsking ? "Keep it" : "Forget"}
      </button>
    </div>
  );
}

function titleOf({ text }: Shelved): string {
  try {
    const { arena, armies } = Match.parse(text);
    return `${armies.join(" against ")}, cycle ${arena.cycles + 1}, move ${arena.moves + 1}`;
  } catch {
    return "A game that cannot be opened";
  }
}
