import { Random, speciesOf, type Patch, type ShopRules } from "@war/core";
import type { Lessons, Season } from "@war/shop";
import { shopOf } from "../game/shop.ts";
import type { Job } from "../job/job.ts";
import { readGains, type Reading } from "./gains.ts";
import { seasonTask } from "./tasks.ts";

/** Enough to tell their spread, and few enough that their learning does not outweigh the trial. */
const BOTS = 16;
/** So many try a change: enough that no one bot's whim decides. */
const TRYING = 8;
/** In a season, so that each card is seen equally often in a roster of any size. */
const RUNS_PER_CARD = 20;
/** By then a bot wins nearly as often as it ever will. It then goes on learning, which averages some of its whims out. */
export const LEARNING_SEASONS = 5;
/** Leaves the bots' streams of random numbers apart from all others'. */
const STREAMS = 2 ** 48;

/** Bots that learn one version of a game apart, and the trial that their runs make. */
export class Bots {
  readonly job: Job;
  readonly rules: ShopRules;
  readonly count: number;
  readonly patch: Patch | undefined;
  lessons: readonly (Lessons | undefined)[];
  /** How many more seasons they play before any counts. */
  #learning = LEARNING_SEASONS;
  /** Whose lessons they are to start from. */
  #teachers: Bots | undefined;
  #focus: readonly string[];
  #seasons: Season[][];
  #random: Random;

  /** @param number - Bots of one job with different numbers share no random numbers. */
  constructor(job: Job, { patch, focus = [], count = BOTS, number = 0 }: BotsOptions = {}) {
    this.job = job;
    this.rules = shopOf(job.registry);
    this.count = count;
    this.patch = patch;
    this.lessons = Array.from({ length: count }, () => undefined);
    this.#focus = focus;
    this.#seasons = this.lessons.map(() => []);
    this.#random = new Random(job.scope.seed, STREAMS + number);
  }

  /** Whether they have played a season that counts. Until then their gains are those of the last, for want of better. */
  get hasLearnt(): boolean {
    return this.#learning < 0;
  }

  /** How many seasons their gains rest on. */
  get seasons(): number {
    return this.#seasons[0]?.length ?? 0;
  }

  /** Of all the bots together. */
  get runsPerSeason(): number {
    const { scope, registry } = this.job;
    return this.count * RUNS_PER_CARD * (scope.names.length + registry.items.length);
  }

  /** At most. One battle in four is played twice, to learn where cards should stand. */
  get battlesPerSeason(): number {
    return Math.ceil(1.25 * this.runsPerSeason * this.rules.rounds);
  }

  /** About how many of a season's runs draw each card of the largest tier. */
  get leastDraws(): number {
    const { animals, items } = this.job.registry;
    const tiers = animals.flatMap(({ Class }) => (speciesOf(Class).summonOnly ? [] : (speciesOf(Class).tier ?? 1)));
    const sizes = [...new Set(tiers)].map((tier) => tiers.filter((each) => each === tier).length);
    return this.runsPerSeason / (Math.max(...sizes) + items.length / 2);
  }

  /** The same bots, once they have learnt, in the game with a patch. They play `learning` seasons to get used to it. */
  under(options: Omit<BotsOptions, "count">, learning: number): Bots {
    const bots = new Bots(this.job, { ...options, count: this.count });
    bots.#teachers = this;
    bots.#learning = learning;
    return bots;
  }

  async learn(): Promise<void> {
    while (this.#learning > 0) await this.playSeason();
  }

  async playSeason(): Promise<void> {
    const { job, patch } = this;
    await this.#teachers?.learn();
    this.lessons = this.#teachers?.lessons ?? this.lessons;
    this.#teachers = undefined;
    const { stage } = job.progress;
    job.progress.stage ??= this.#learning > 0 ? "learning the game" : undefined;
    const [played = []] = await this.#play([patch], this.lessons, this.runsPerSeason / this.count, this.#focus);
    job.progress.stage = stage;
    this.lessons = played.map(({ lessons }) => lessons);
    this.#seasons = played.map(({ lessons, ...season }, bot) => [
      ...(this.hasLearnt ? (this.#seasons[bot] ?? []) : []),
      season,
    ]);
    this.#learning--;
  }

  /** A card's gain under each patch, from the same runs with the same luck. The bots learn nothing from them. */
  async gainsUnder(patches: readonly Patch[], card: string, runs: number): Promise<number[]> {
    const first = this.#random.int(this.count - TRYING + 1);
    const bots = this.lessons.slice(first, first + TRYING);
    const played = await this.#play(patches, bots, Math.ceil(runs / TRYING), [card]);
    return played.map((seasons) => {
      const byBot = seasons.map((season) => [season]);
      return readGains(byBot, this.rules.rounds).find(({ name }) => name === card)?.gain ?? 0;
    });
  }

  /** By tier, with the animals first. */
  read(): Reading[] {
    return Bots.readAll([this]);
  }

  /** The same from several groups of bots that played one version of a game. */
  static readAll(groups: readonly Bots[]): Reading[] {
    const seasons = groups.flatMap((bots) => bots.#seasons);
    return readGains(seasons, groups[0]?.rules.rounds ?? 0);
  }

  /** About how many more seasons would bring a margin down to `precision`. */
  seasonsTo(precision: number, margin: number): number {
    return Math.max(0, this.#learning + 1) + Math.max(0, Math.ceil(this.seasons * ((margin / precision) ** 2 - 1)));
  }

  /** Under each patch, a season of each bot. */
  async #play(
    patches: readonly (Patch | undefined)[],
    bots: readonly (Lessons | undefined)[],
    runs: number,
    focus: readonly string[],
  ): Promise<ReturnType<typeof seasonTask>[][]> {
    const seeded = bots.map((lessons, bot) => ({ runs, focus, bot, lessons, seed: this.#random.int(2 ** 30) }));
    const inputs = patches.flatMap((patch, at) => seeded.map((input) => ({ ...input, at, ...(patch && { patch }) })));
    const played = patches.map((): ReturnType<typeof seasonTask>[] => []);
    await this.job.run(seasonTask, inputs, (output, { at, bot }) => ((played[at] ?? [])[bot] = output));
    this.job.runs += inputs.length * runs;
    return played;
  }
}

interface BotsOptions {
  readonly patch?: Patch | undefined;
  /** Cards that are to be drawn about half of the time. */
  readonly focus?: readonly string[];
  readonly count?: number;
  readonly number?: number;
}
