import type { Job } from "../../job/job.ts";
import { teamsPerTask } from "../../job/work.ts";
import { bothSeats, pack, pairPoints } from "../../teams/lineups.ts";
import type { Simulator } from "../../engines/simulator.ts";
import { type Team, compareTeams, teamAt } from "../../teams/team.ts";

// A team's results against all others are worth keeping, since a strategy changes little from round to round.
export const CACHE_BYTES = 64 * 2 ** 20;
const RESPONSES = 4;

/** The points, 0 to 4, that each team of a list takes from each opponent. */
export function columnsTask(
  simulator: Simulator,
  { teams, opponents }: { teams: Uint16Array; opponents: readonly Team[] },
): { battles: number; columns: Uint8Array[] } {
  const { teamSize } = simulator.scope;
  const count = teams.length / teamSize;
  const columns = opponents.map((opponent) => {
    const { winners } = simulator.play(bothSeats(teams, pack([opponent], teamSize), teamSize));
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
    const { teamSize } = job.scope;
    const key = (chunk: number, team: Team): string => `${chunk} ${team.join()}`;
    const missing = (chunk: number): Team[] =>
      mix.map(({ team }) => team).filter((team) => !this.#cache.has(key(chunk, team)));
    function* tasks(): Generator<{ chunk: number; teams: Uint16Array; opponents: Team[] }> {
      let chunk = 0;
      for (const teams of job.space.chunks(teamsPerTask(job))) yield { chunk, teams, opponents: missing(chunk++) };
    }
    job.progress.expect(2 * job.space.size * missing(0).length);

    let responses: Scan["responses"] = [];
    let unbeaten: Team | undefined;
    await job.run(columnsTask, tasks(), ({ columns }, { chunk, teams, opponents }) => {
      const scores = new Float64Array(teams.length / teamSize);
      const worst = new Uint8Array(scores.length).fill(4);
      for (const { team, probability } of mix) {
        const column =
          this.#cache.get(key(chunk, team)) ??
          this.#keep(key(chunk, team), columns[opponents.indexOf(team)] ?? new Uint8Array());
        for (let index = 0; index < column.length; index++) {
          const points = column[index] ?? 0;
          scores[index] = (scores[index] ?? 0) + (probability * points) / 4;
          worst[index] = Math.min(worst[index] ?? 0, points);
        }
      }
      scores.forEach((score, index) => {
        if (score < (responses[RESPONSES - 1]?.score ?? 0)) return;
        responses = [...responses, { team: teamAt(teams, index, teamSize), score }]
          .sort((a, b) => b.score - a.score || compareTeams(a.team, b.team))
          .slice(0, RESPONSES);
      });
      const index = worst.findIndex((points) => points >= 2);
      if (index < 0) return;
      const team = teamAt(teams, index, teamSize);
      if (!unbeaten || compareTeams(team, unbeaten) < 0) unbeaten = team;
    });
    return { responses, unbeaten };
  }

  #keep(key: string, column: Uint8Array): Uint8Array {
    this.#cachedBytes += column.length;
    if (this.#cachedBytes <= CACHE_BYTES) this.#cache.set(key, column);
    return column;
  }
}
