// Teams against one opponent, one duel each.
import { bothSeats, pairPoints } from "../lineups.ts";
import type { Simulator } from "../simulator.ts";
import { type Team, compareTeams, teamAt } from "../teams/team.ts";
import type { Counter } from "./counter.ts";

export type Ranked = Omit<Counter, "team"> & { readonly team: Team };

/** By winner: 0 is a draw. */
export type ByWinner = [number, number, number];

export const RESULTS = { first: ["draw", "win", "loss"], second: ["draw", "loss", "win"] } as const;

export function best(counters: Ranked[], top: number): Ranked[] {
  return counters
    .sort((a, b) => b.score - a.score || b.hpLeft - a.hpLeft || compareTeams(a.team, b.team))
    .slice(0, top);
}

export function challengeTask(
  simulator: Simulator,
  { teams, opponent, top }: { teams: Uint16Array; opponent: readonly number[]; top: number },
): { battles: number; first: ByWinner; second: ByWinner; best: Ranked[] } {
  const { teamSize } = simulator.scope;
  const { winners, hpLeft: hp } = simulator.play(bothSeats(teams, opponent, teamSize), { hpLeft: true });
  const [first, second]: [ByWinner, ByWinner] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  let leaders: Ranked[] = [];
  let bar: Ranked | undefined;
  for (let pair = 0; pair < teams.length / teamSize; pair++) {
    const [asFirst, asSecond] = [winners[2 * pair] as 0 | 1 | 2, winners[2 * pair + 1] as 0 | 1 | 2];
    first[asFirst]++;
    second[asSecond]++;
    const score = pairPoints(winners, pair) / 4;
    const hpLeft = (hp[4 * pair] ?? 0) + (hp[4 * pair + 3] ?? 0);
    if (bar && (score - bar.score || hpLeft - bar.hpLeft) <= 0) continue;
    leaders.push({
      team: teamAt(teams, pair, teamSize),
      ...{ score, low: score, high: score },
      movingFirst: RESULTS.first[asFirst],
      movingSecond: RESULTS.second[asSecond],
      hpLeft,
    });
    if (leaders.length > 2 * top) bar = (leaders = best(leaders, top)).at(-1);
  }
  return { battles: winners.length, first, second, best: best(leaders, top) };
}
