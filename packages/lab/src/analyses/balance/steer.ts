// The first stage, which gets near the goals from far away. Judging single steps would fail here: while one team rules,
// most changes make no difference to the equilibrium at all.
import type { Choice } from "../../search/pool.ts";
import type { Attempt, Candidate } from "./candidates.ts";
import type { Targets } from "./goals.ts";
import type { Lever } from "./levers.ts";
import { clamp, type Setting } from "./settings.ts";

/** How hard a course is steered. */
export interface Style {
  /** What moves a knob's logarithm towards the goals, and what moves it back to where it was. */
  readonly push: number;
  readonly pull: number;
  /** Animals are pushed towards this many times the least pick rate, since the pull holds them short of it. */
  readonly overshoot: number;
  /** Whether to leave a small number alone if its animal has a large one, since the small one moves only in leaps. */
  readonly isFine?: boolean;
}

/** An equilibrium to steer by. */
export interface Sighting {
  readonly picks: readonly number[];
  readonly mix: readonly Choice[];
}

const MAX_STEP = 0.1;
/** Battles may grow or shrink by about this share before the course is turned against that, and how hard it then is. */
const FREE_DRIFT = 0.13;
const TEMPO_FORCE = 0.2;
const LEAST_FINE_VALUE = 10;
const FACTORS = [0.85, 0.7, 0.55, 0.4, 0.28, 0.18, 0.1];

/** Makes rare animals stronger and common ones weaker, all at once, step after step. */
export class Course {
  readonly #levers: readonly Lever[];
  readonly #shares: readonly number[];
  readonly #targets: Targets;
  readonly #caps: readonly number[];
  readonly #style: Style;
  /** The logarithm of each knob's change, after each step. */
  readonly #path: (readonly number[])[];

  constructor(levers: readonly Lever[], targets: Targets, caps: readonly number[], style: Style) {
    const isFine = (lever: Lever): boolean => Math.abs(lever.value) >= LEAST_FINE_VALUE && shareOf(lever, levers) > 0.1;
    const used = levers.filter(
      (lever) =>
        !style.isFine || isFine(lever) || !levers.some((other) => other.owner === lever.owner && isFine(other)),
    );
    this.#shares = levers.map((lever) => (used.includes(lever) ? shareOf(lever, used) : 0));
    this.#levers = levers;
    this.#targets = targets;
    this.#caps = caps;
    this.#style = style;
    this.#path = [levers.map(() => 0)];
  }

  /** Where it has been on average, over its last `steps`. */
  setting(steps = 1): Setting {
    const recent = this.#path.slice(-Math.max(1, steps));
    const mean = (index: number): number => recent.reduce((sum, logs) => sum + (logs[index] ?? 0), 0) / recent.length;
    return this.#levers.map((lever, index) => clamp(lever, lever.value * Math.exp(mean(index))));
  }

  /** @param stretch - How many times as long as before the battles have become. */
  step(sighting: Sighting, stretch: number): void {
    const { push, pull } = this.#style;
    const forces = this.#forces(sighting);
    const drift = Math.log(stretch);
    const strain = Math.sign(drift) * Math.max(0, Math.min(1, Math.abs(drift) / FREE_DRIFT - 1));
    const logs = this.#levers.map((lever, index) => {
      const force = (forces[lever.owner] ?? 0) * Math.sign(lever.effect) * (this.#shares[index] ?? 0);
      const step = push * (force - TEMPO_FORCE * strain * lengthening(lever));
      const log = (this.#path.at(-1)?.[index] ?? 0) + Math.max(-MAX_STEP, Math.min(MAX_STEP, step));
      const ends = [0, Math.log(lever.min / lever.value), Math.log(lever.max / lever.value)];
      const pulled = Math.sign(log) * Math.max(0, Math.abs(log) - pull);
      return Math.max(Math.min(...ends), Math.min(Math.max(...ends), pulled));
    });
    this.#path.push(logs);
  }

  /** What the rare animals are given is taken from the others, mostly from the commonest. */
  #forces({ picks, mix }: Sighting): number[] {
    const { minPick, maxTeam } = this.#targets;
    const aim = this.#style.overshoot * minPick;
    const lacks = picks.map((pick, animal) => (aim > 0 && this.#caps[animal] ? Math.max(0, 1 - pick / aim) : 0));
    const lack = lacks.reduce((sum, each) => sum + each);
    const squares = picks.reduce((sum, pick) => sum + pick ** 2, 0);
    const { team: ruler = [], probability: top = 0 } = mix[0] ?? {};
    return picks.map((pick, animal) => {
      const shareOfRuler = ruler.filter((member) => member === animal).length / ruler.length;
      return (lacks[animal] ?? 0) - (lack * pick ** 2) / squares - 2 * Math.max(0, top - maxTeam) * shareOfRuler;
    });
  }
}

/** More HP makes battles longer, and more damage shorter. What a trait's option does to them is unknown. */
function lengthening({ trait, key }: Lever): number {
  return trait ? 0 : Number(key === "maxHp") - Number(key === "damage");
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
