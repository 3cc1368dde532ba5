import { TEAM_SIZE } from "@war/core";
import { ranges, type Job } from "../job.ts";
import { bothSeats, pairPoints, type Simulator } from "../simulator.ts";
import { compareTeams, teamAt } from "../team-space.ts";

export type Team = readonly number[];

// A team's results against all others are worth keeping, since a strategy changes little from round to round.
const CACHE_BYTES = 64 * 2 ** 20;
const RESPONSES = 4;

/** The points, 0 to 4, that each team of a range (or each of a list) takes from each opponent. */
export function columnsTask(
  simulator: Simulator,
  { teams: given, opponents }: { teams: { from: number; to: number } | Uint8Array; opponents: readonly Team[] },
): { battles: number; columns: Uint8Array[] } {
  const teams = given instanceof Uint8Array ? given : simulator.space.list(given.from, given.to);
  const count = teams.length / TEAM_SIZE;
  const columns = opponents.map((opponent) => {
    const { winners } = simulator.play(bothSeats(teams, opponent));
    return new Uint8Array(count).map((_, pair) => pairPoints(winners, pair));
  });
  return { battles: 2 * count * opponents.length, columns };
}

export interface Scan {
  /** The teams that score most against the mix, best first. */
  readonly responses: readonly { readonly team: Team; readonly score: number }[];
  /** The first team that scores at least a half against each opponent alone. */
  readonly unbeaten: Team | undefined;
}

/** Plays every legal team against a mix of opponents. */
export class Scanner {
  readonly #job: Job;
  readonly #cache = new Map<string, Uint8Array>();
  #cachedBytes = 0;

  constructor(job: Job) {
    this.#job = job;
  }

  async scan(mix: readonly { readonly team: Team; readonly probability: number }[]): Promise<Scan> {
    const job = this.#job;
    const key = (from: number, team: Team): string => `${from} ${team.join()}`;
    const missing = (from: number): Team[] =>
      mix.map(({ team }) => team).filter((team) => !this.#cache.has(key(from, team)));
    function* tasks(): Generator<{ teams: { from: number; to: number }; opponents: Team[] }> {
      for (const teams of ranges(job.space.codes, job.codesPerTask)) yield { teams, opponents: missing(teams.from) };
    }
    job.expect(2 * job.space.size * missing(0).length);

    let responses: Scan["responses"] = [];
    let unbeaten: Team | undefined;
    await job.run("columns", tasks(), ({ columns }, { teams: { from, to }, opponents }) => {
      const teams = job.space.list(from, to);
      const scores = new Float64Array(teams.length / TEAM_SIZE);
      const worst = new Uint8Array(scores.length).fill(4);
      for (const { team, probability } of mix) {
        const column =
          this.#cache.get(key(from, team)) ??
          this.#keep(key(from, team), columns[opponents.indexOf(team)] ?? new Uint8Array());
        for (let index = 0; index < column.length; index++) {
          const points = column[index] ?? 0;
          scores[index] = (scores[index] ?? 0) + (probability * points) / 4;
          worst[index] = Math.min(worst[index] ?? 0, points);
        }
      }
      scores.forEach((score, index) => {
        if (score < (responses[RESPONSES - 1]?.score ?? 0)) return;
        responses = [...responses, { team: teamAt(teams, index), score }]
          .sort((a, b) => b.score - a.score || compareTeams(a.team, b.team))
          .slice(0, RESPONSES);
      });
      const index = worst.findIndex((points) => points >= 2);
      if (index >= 0 && (!unbeaten || compareTeams(teamAt(teams, index), unbeaten) < 0))
        unbeaten = teamAt(teams, index);
    });
    return { responses, unbeaten };
  }

  #keep(key: string, column: Uint8Array): Uint8Array {
    this.#cachedBytes += column.length;
    if (this.#cachedBytes <= CACHE_BYTES) this.#cache.set(key, column);
    return column;
  }
}
