// Synergies and threats. A logistic model gives each animal a strength for each number of copies, and a pair's lift is
// how far the teams with that pair score from what the model predicts for them.
import { Random } from "@war/core";
import type { Job } from "../job/job.ts";
import { playDuels } from "../search/duels.ts";
import { addScore, criticalZ, noScores, type Interval, type Scores } from "../math/statistics.ts";
import type { Team } from "../teams/team.ts";

/** How far a team with the rated animal scores from what the strengths of the animals predict, when another is present. */
export interface Lift extends Interval {
  /** The other animal. */
  readonly name: string;
  /** The score above the prediction, or if negative, below it. Its interval allows for how many pairs were tried. */
  readonly lift: number;
}

export interface Lifts {
  readonly synergies: readonly Lift[];
  readonly threats: readonly Lift[];
}

const SWEEPS = 12;
/** No model of strength is perfect, so with enough battles some tiny lift would always show. */
const LEAST_LIFT = 0.005;
const LEAST_TEAMS = 30;

/** Plays duels between random teams, and gives the clear lifts of each of `subjects`. */
export async function measureLifts(job: Job, subjects: readonly number[], count: number): Promise<Lifts[]> {
  const { names, caps, seed } = job.scope;
  // The ratings use the streams from 0 up, and never get this far.
  const random = new Random(seed, 2 ** 40);
  const teams = job.space.drawTeams(random, 2 * count);
  const sideOf = (side: number): Team[] => teams.filter((_, index) => index % 2 === side);
  const { gains } = await playDuels(job, [sideOf(0), sideOf(1)], random.int(2 ** 29));
  const scores = Array.from(gains, (gain) => (1 + gain) / 2);
  const residuals = residualsOf(teams, scores, names.length);

  const z = criticalZ(2 * subjects.length * (caps.filter(Boolean).length - 1));
  const kinds = teams.map((team) => [...new Set(team)]);
  return subjects.map((subject) => {
    const clear = (sign: 1 | -1, side: 0 | 1): Lift[] => {
      const cells = names.map((name) => ({ name, ...noScores() }));
      residuals.forEach((residual, duel) => {
        // A pair may be on both sides of a duel, where it cancels out.
        const [a = [], b = []] = [kinds[2 * duel], kinds[2 * duel + 1]];
        const forA = a.includes(subject) ? (side === 0 ? a : b) : [];
        const forB = b.includes(subject) ? (side === 0 ? b : a) : [];
        for (const other of forA) if (!forB.includes(other)) addScore(cells[other] as Scores, residual);
        for (const other of forB) if (!forA.includes(other)) addScore(cells[other] as Scores, -residual);
      });
      return cells
        .filter(({ count }, other) => other !== subject && count >= LEAST_TEAMS)
        .map(({ name, count, sum, squares }) => {
          const [lift, margin] = [sum / count, (z * Math.sqrt(squares - sum ** 2 / count)) / count];
          return { name, lift, low: lift - margin, high: lift + margin };
        })
        .filter(({ low, high }) => Math.min(sign * low, sign * high) > LEAST_LIFT)
        .sort((a, b) => sign * (b.lift - a.lift));
    };
    return { synergies: clear(1, 0), threats: clear(-1, 1) };
  });
}

/** Each duel's score less the model's prediction. The model is fitted by Newton steps on one strength at a time. */
function residualsOf(teams: readonly Team[], scores: readonly number[], animals: number): number[] {
  const size = teams.reduce((most, { length }) => Math.max(most, length), 0);
  // For each animal and number of copies, the teams that have just that. An even team is the first of its duel.
  const holders = Array.from({ length: animals * size }, (): number[] => []);
  teams.forEach((team, index) => {
    for (const animal of new Set(team))
      holders[animal * size + team.filter((each) => each === animal).length - 1]?.push(index);
  });
  const edges = new Float64Array(scores.length);
  const predict = (duel: number): number => 1 / (1 + Math.exp(-(edges[duel] ?? 0)));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const indices of holders) {
      let [slope, curve] = [0, 1];
      for (const index of indices) {
        const predicted = predict(index >> 1);
        slope += (index & 1 ? -1 : 1) * ((scores[index >> 1] ?? 0) - predicted);
        curve += predicted * (1 - predicted);
      }
      const step = Math.max(-1, Math.min(1, slope / curve));
      for (const index of indices) edges[index >> 1] = (edges[index >> 1] ?? 0) + (index & 1 ? -step : step);
    }
  }
  return scores.map((score, duel) => score - predict(duel));
}
