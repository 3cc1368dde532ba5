// The first stage, which gets near the goals from far away. Judging single steps would fail here: while one team rules,
// most changes make no difference to the equilibrium at all.
import type { Attempt, Candidate, Candidates } from "./candidates.ts";
import type { Targets } from "./goals.ts";
import type { Lever } from "./levers.ts";
import { clamp } from "./settings.ts";

/** Two steerings run side by side. `push` moves a knob's logarithm towards the goals, and `pull` back to where it was. */
const STYLES = [
  { push: 0.05, pull: 0.008 },
  { push: 0.035, pull: 0.003 },
];
const MAX_STEP = 0.1;
/** Animals are pushed towards this many times the least pick rate, since the pull holds them short of it. */
const OVERSHOOT = 1.7;
const FACTORS = [0.85, 0.7, 0.55, 0.4, 0.28, 0.18, 0.1];

/** Makes rare animals stronger and common ones weaker, all at once, step after step. */
export class Steering {
  readonly #levers: readonly Lever[];
  readonly #targets: Targets;
  readonly #caps: readonly number[];
  readonly #lanes: { readonly push: number; readonly pull: number; logs: number[]; at: Candidate }[];

  constructor(levers: readonly Lever[], targets: Targets, caps: readonly number[], start: Candidate) {
    this.#caps = caps;
    this.#levers = levers;
    this.#targets = targets;
    this.#lanes = STYLES.map((style) => ({ ...style, logs: levers.map(() => 0), at: start }));
  }

  async step(candidates: Candidates): Promise<void> {
    const attempts = this.#lanes.map((lane) => {
      const forces = this.#forces(lane.at);
      lane.logs = this.#levers.map((lever, index) => {
        const step = lane.push * (forces[lever.owner] ?? 0) * Math.sign(lever.effect) * shareOf(lever, this.#levers);
        const log = (lane.logs[index] ?? 0) + Math.max(-MAX_STEP, Math.min(MAX_STEP, step));
        const ends = [0, Math.log(lever.min / lever.value), Math.log(lever.max / lever.value)];
        const pulled = Math.sign(log) * Math.max(0, Math.abs(log) - lane.pull);
        return Math.max(Math.min(...ends), Math.min(Math.max(...ends), pulled));
      });
      const setting = this.#levers.map((lever, index) => clamp(lever, lever.value * Math.exp(lane.logs[index] ?? 0)));
      return { setting, teams: lane.at.reading.teams };
    });
    const tried = await candidates.try(attempts);
    this.#lanes.forEach((lane, index) => (lane.at = tried[index] ?? lane.at));
  }

  /** What the rare animals are given is taken from the others, mostly from the commonest. */
  #forces({ reading: { picks, mix }, top }: Candidate): number[] {
    const { minPick, maxTeam } = this.#targets;
    const lacks = picks.map((pick, animal) =>
      minPick > 0 && this.#caps[animal] ? Math.max(0, 1 - pick / (OVERSHOOT * minPick)) : 0,
    );
    const lack = lacks.reduce((sum, each) => sum + each);
    const squares = picks.reduce((sum, pick) => sum + pick ** 2, 0);
    const { team: ruler = [] } = mix[0] ?? {};
    return picks.map((pick, animal) => {
      const shareOfRuler = ruler.filter((member) => member === animal).length / ruler.length;
      return (lacks[animal] ?? 0) - (lack * pick ** 2) / squares - 2 * Math.max(0, top - maxTeam) * shareOfRuler;
    });
  }
}

/** How much of a push on its animal a knob takes. The one that does most for its size takes most. */
export function shareOf(lever: Lever, levers: readonly Lever[]): number {
  const strongest = Math.max(
    ...levers.filter(({ owner }) => owner === lever.owner).map(({ effect }) => Math.abs(effect)),
  );
  return (lever.effect / strongest) ** 2;
}

/** Often one number is simply wrong, so each knob of the most used animal is also turned down alone. */
export function singleChanges(levers: readonly Lever[], { setting, reading }: Candidate): Attempt[] {
  const uses = reading.picks.map((_, animal) =>
    reading.mix.reduce(
      (sum, { team, probability }) => sum + probability * team.filter((each) => each === animal).length,
      0,
    ),
  );
  return levers.flatMap((lever, index) => {
    if (uses[lever.owner] !== Math.max(...uses)) return [];
    const values = FACTORS.map((factor) => clamp(lever, lever.value * factor ** Math.sign(lever.effect)));
    return [...new Set(values)].map((value) => ({ setting: setting.with(index, value), teams: reading.teams }));
  });
}
