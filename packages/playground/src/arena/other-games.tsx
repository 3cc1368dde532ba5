import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Match } from "./match.ts";
import type { Shelved } from "./shelf.ts";
import type { Keeper } from "./use-match.ts";

interface Props {
  readonly keeper: Keeper;
  /** The key of the game that will be forgotten, if the user says so. */
  readonly doomed: string | undefined;
  readonly setDoomed: (key: string | undefined) => void;
}

/** The games that the browser has besides the one that is being played. */
export function OtherGames(props: Props): VNode | null {
  const { keeper } = props;
  if (keeper.others.length === 0) return null;
  return (
    <section class="stack" aria-label="Your other games">
      <h3>Your other games</h3>
      {keeper.others.map((game) => (
        <OtherGame key={game.key} game={game} {...props} />
      ))}
    </section>
  );
}

function OtherGame({ game, keeper, doomed, setDoomed }: Props & { game: Shelved }): VNode {
  const isAsking = doomed === game.key;
  const title = useMemo(() => titleOf(game), [game.text]);
  return (
    <div class="row">
      <span class="other-game">{title}</span>
      <button type="button" onClick={() => (isAsking ? keeper.remove(game) : keeper.resume(game))}>
        {isAsking ? "Forget it for good" : "Resume"}
      </button>
      <button type="button" onClick={() => setDoomed(isAsking ? undefined : game.key)}>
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
