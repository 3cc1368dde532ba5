import type { Arena, Direction, Player } from "@war/core";
import { botController } from "@war/players";
import type { FrontEnd } from "./front-end.ts";
import type { Guard } from "./guard.ts";

/** Who plays a game, and for how long. */
export interface Match {
  readonly game: Arena;
  readonly frontEnd: FrontEnd;
  /** The armies that the computer plays. */
  readonly bots: ReadonlySet<string>;
  readonly cycles: number | undefined;
  readonly move: (direction: Direction) => void;
  readonly guard: Guard;
}

// Bots that fear each other would otherwise circle for ever.
const CYCLES_FOR_BOTS_ALONE = 1000;

/**
 * Plays until the game is won or stopped. Returns whether it was the limit for bots alone that stopped it.
 *
 * It does not use `Arena.cycle`, because only a synchronous call can be guarded.
 */
export async function play({ game, frontEnd, bots, cycles, move, guard }: Match): Promise<boolean> {
  const bot = botController();
  const choose = async (player: Player): Promise<Direction | undefined> => {
    if (!bots.has(player.army)) return frontEnd.ask();
    return (await frontEnd.pause()) ? guard(() => bot(player, game)) : undefined;
  };
  // A turn is shown below, before its move is chosen.
  game.on((event) => {
    if (event.type !== "turn") frontEnd.show(event);
  });

  const lastCycle = game.cycles + (cycles ?? Infinity);
  while (game.current && game.cycles < lastCycle) {
    const { current, cycles: before } = game;
    const { x = 0, y = 0 } = game.positionOf(current) ?? {};
    frontEnd.show({ type: "turn", player: current.name, army: current.army, x, y });
    const direction = await choose(current);
    if (!direction) break;
    guard(() => move(direction));
    // Counted from the start of the game, so that saving and loading does not move the limit.
    const isLimit = cycles === undefined && game.cycles > before && game.cycles % CYCLES_FOR_BOTS_ALONE === 0;
    if (isLimit && game.winner === null && game.players.every(({ army }) => bots.has(army))) return true;
  }
  return false;
}
