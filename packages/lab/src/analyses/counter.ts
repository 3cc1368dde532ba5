import { Game } from "@war/core";
import type { Job } from "../job.ts";
import { bothSeats, pairPoints } from "../lineups.ts";
import { checkWhole, type Answer, type LabOptions } from "../options.ts";
import type { Simulator } from "../simulator.ts";
import { compareTeams, teamAt } from "../teams/space.ts";

/** What {@link Lab.counter} takes. */
export interface CounterOptions extends LabOptions {
  /** How many of the best counters to give. The default is 10. */
  readonly top?: number | undefined;
}

/** Results from the challengers' side. */
export interface Totals {
  /** Battles the challenger won. */
  readonly wins: number;
  /** Battles nobody won. */
  readonly draws: number;
  /** Battles the challenger lost. */
  readonly losses: number;
}

/** One challenger. */
export interface Counter {
  /** Its animals, by position. */
  readonly team: readonly string[];
  /** Its mean score over both seats. */
  readonly score: number;
  /** Its result as Player 1. */
  readonly movingFirst: "win" | "draw" | "loss";
  /** Its result as Player 2. */
  readonly movingSecond: "win" | "draw" | "loss";
  /** The HP it has left, added up over both battles. */
  readonly hpLeft: number;
}

/** Every legal team against one. */
export interface CounterAnswer extends Answer {
  /** The team that was challenged. */
  readonly against: readonly string[];
  /** The challengers as Player 1. */
  readonly movingFirst: Totals;
  /** The challengers as Player 2. */
  readonly movingSecond: Totals;
  /** The best challengers, by score and then by HP left. */
  readonly best: readonly Counter[];
}

type Ranked = Omit<Counter, "team"> & { readonly team: number[] };

/** By winner: 0 is a draw. */
type ByWinner = [number, number, number];

const RESULTS = { first: ["draw", "win", "loss"], second: ["draw", "loss", "win"] } as const;

function best(counters: Ranked[], top: number): Ranked[] {
  return counters
    .sort((a, b) => b.score - a.score || b.hpLeft - a.hpLeft || compareTeams(a.team, b.team))
    .slice(0, top);
}

export function challengeTask(
  simulator: Simulator,
  { teams, opponent, top }: { teams: Uint8Array; opponent: readonly number[]; top: number },
): { battles: number; first: ByWinner; second: ByWinner; best: Ranked[] } {
  const { teamSize } = simulator.scope;
  const { winners, hpLeft: hp } = simulator.play(bothSeats(teams, opponent), { hpLeft: true });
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
      score,
      movingFirst: RESULTS.first[asFirst],
      movingSecond: RESULTS.second[asSecond],
      hpLeft,
    });
    if (leaders.length > 2 * top) bar = (leaders = best(leaders, top)).at(-1);
  }
  return { battles: winners.length, first, second, best: best(leaders, top) };
}

export async function counter(
  job: Job,
  team: readonly (number | string)[],
  options: CounterOptions,
): Promise<CounterAnswer> {
  // The engine has the words for a team that is not legal.
  new Game({ registry: job.registry, teams: [team, team] });
  const against = team.map((reference) => job.registry.animal(reference).name);
  const opponent = against.map((name) => job.scope.names.indexOf(name));
  const top = checkWhole("top", options.top ?? 10, 1, 10_000);
  job.budget(2 * job.space.size, (nameOf) => `${nameOf("ban")} or ${nameOf("maxCopies")}`, opponent);
  job.expect(2 * job.space.size);

  const [first, second]: [ByWinner, ByWinner] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  let leaders: Ranked[] = [];
  function* tasks(): Generator<Parameters<typeof challengeTask>[1]> {
    for (const teams of job.space.chunks(job.teamsPerTask)) yield { teams, opponent, top };
  }
  const play = (): Promise<void> =>
    job.run("challenge", tasks(), (output) => {
      for (const winner of [0, 1, 2] as const) {
        first[winner] += output.first[winner];
        second[winner] += output.second[winner];
      }
      leaders = best([...leaders, ...output.best], top);
    });
  await job.audited(play, opponent);
  return {
    ...job.answer(true, opponent),
    against,
    movingFirst: { wins: first[1], draws: first[0], losses: first[2] },
    movingSecond: { wins: second[2], draws: second[0], losses: second[1] },
    best: leaders.map((leader) => ({ ...leader, team: job.namesOf(leader.team) })),
  };
}
