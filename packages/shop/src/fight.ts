import { Game, type BattleResult, type NamedSlot, type Registry, type TeamNumber, type UnitTeam } from "@war/core";
import { keptBy } from "@war/core/light";
import type { Outcome } from "./events.ts";
import type { RunState } from "./state.ts";

export type Slots = readonly NamedSlot[];

/** A battle that is over: a `Game`, or what the light board shows. */
export interface Played {
  readonly result: BattleResult | undefined;
  readonly teams: readonly UnitTeam[];
}

export type Referee<Battle extends Played = Played> = (first: Slots, second: Slots, seed: number) => Battle;

/** How a round's battle was set up, and what came of it. With an empty team, none is played. */
export interface Fought<Battle> {
  readonly team: Slots;
  readonly opponent: Slots;
  readonly seat: TeamNumber;
  readonly seed: number;
  readonly outcome: Outcome;
  readonly battle: Battle | undefined;
}

/** Ends the shopping, plays the battle, and begins the next round. */
export function fight<Battle extends Played>(
  state: RunState,
  opponentOf: (team: Slots) => Slots,
  referee: Referee<Battle>,
): Fought<Battle> {
  const team = state.endShopping();
  const opponent = opponentOf(team);
  const [seat, seed] = [state.random.chance(1, 2) ? 1 : 2, state.random.int(2 ** 30)] as const;
  const fought = play({ team, opponent, seat, seed }, referee);
  const { outcome, battle } = fought;
  state.log?.push({ type: "battle", team, opponent, seat, seed, outcome });
  state.endRound(outcome, battle ? keptBy(battle.teams[seat - 1] as UnitTeam) : []);
  return fought;
}

export function play<Battle extends Played>(
  { team, opponent, seat, seed }: Omit<Fought<Battle>, "outcome" | "battle">,
  referee: Referee<Battle>,
): Fought<Battle> {
  if (team.length === 0 || !opponent.some(Boolean))
    return { team, opponent, seat, seed, outcome: team.length === 0 ? "loss" : "win", battle: undefined };
  const battle = seat === 1 ? referee(team, opponent, seed) : referee(opponent, team, seed);
  const winner = battle.result?.winner;
  return { team, opponent, seat, seed, outcome: winner === seat ? "win" : winner ? "loss" : "draw", battle };
}

/** Plays on the class engine. */
export function gamesOf(registry: Registry): Referee<Game> {
  return (first, second, seed) => {
    const game = new Game({ registry, teams: [filled(first, registry), filled(second, registry)], seed });
    game.run();
    return game;
  };
}

/** A run starts with a short team, whatever the rules' `minTeamSize`. */
export function filled<Slot>(team: readonly Slot[], { rules }: Registry): (Slot | null)[] {
  return [...team, ...new Array<null>(Math.max(0, rules.minTeamSize - team.length)).fill(null)];
}
