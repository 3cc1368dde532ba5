import { Game, WarError, type Registry, type SavedGame, type Slot } from "@war/core";
import { arrange, type ArrangeAnswer, type ArrangeOptions } from "../analyses/arrange.ts";
import type { BalanceAnswer, BalanceOptions } from "../analyses/balance/answer.ts";
import { balance } from "../analyses/balance/balance.ts";
import { censusShard } from "../analyses/census.ts";
import { counter, type CounterAnswer, type CounterOptions } from "../analyses/counter.ts";
import { diff, type DiffAnswer, type DiffOptions } from "../analyses/diff/diff.ts";
import { odds, type OddsAnswer, type OddsOptions } from "../analyses/odds.ts";
import { playRuns, rateOverRuns, type GainsAnswer, type RunsAnswer, type RunsOptions } from "../analyses/over-runs.ts";
import { rate, type RateAnswer } from "../analyses/rate.ts";
import type { CensusShard } from "../analyses/shard-format.ts";
import { mergeCensus, type CensusAnswer } from "../analyses/shards.ts";
import { tournament, type Entrant, type TournamentAnswer, type TournamentOptions } from "../analyses/tournament.ts";
import { tune, type TuneAnswer, type TuneOptions } from "../analyses/tune.ts";
import type { Job } from "../job/job.ts";
import { checkType, checkTypes, checkWhole, NUMBER } from "../options/checks.ts";
import type { LabOptions, Progress, SamplingOptions } from "../options/options.ts";
import { isOverRuns, refuseLegalTeams } from "../runs/trial.ts";
import type { TeamSlots } from "../teams/slots.ts";
import { ACCEPTED, ANIMALS } from "./accepted.ts";
import { jobOf, runners, start } from "./start.ts";

/** What {@link Lab.census} takes. */
export interface CensusOptions extends LabOptions {
  /** How many of the best teams to give. The default is 10. */
  readonly top?: number | undefined;
}

/**
 * A {@link Lab} with every question but `solve`. A browser bundle that uses only this one leaves out the solver, which is
 * 1.7 MB.
 */
export class SmallLab {
  /** The animals, special moves and rules it plays with. */
  readonly registry: Registry;

  /** Each question uses the registry as it is when the question is asked. */
  constructor(registry: Registry) {
    if (arguments.length > 1 || typeof (registry as Partial<Registry> | undefined)?.clone !== "function")
      throw new WarError(
        "invalid-argument",
        "new Lab takes a registry and no more. Options go to each question, or to openLab.",
      );
    this.registry = registry;
  }

  /**
   * Who wins this matchup, and how often? With no dice it plays once, and is exact.
   *
   * @throws {@link WarError} `invalid-lineup` for a team that is not legal.
   *
   * @example
   * ```ts
   * import { Registry } from "@war/core";
   * import { animals } from "@war/animals";
   * import { Lab } from "@war/lab";
   *
   * const { second, exact } = await new Lab(new Registry().use(animals)).odds([0, 2, 3, 0, 5], [1, 4, 5, 1, 2]);
   * console.log(second.probability, exact); // 1 true
   * ```
   */
  odds(first: readonly Slot[], second: readonly Slot[], options?: OddsOptions): Promise<OddsAnswer>;
  /**
   * Gives the odds from a battle in progress, which is not changed. A saved one is loaded with the lab's registry.
   *
   * @throws {@link WarError} `invalid-move`, `invalid-argument` or `plugin-error` for a game that `Game.fork` refuses,
   * and whatever `Game.fromJSON` throws.
   */
  odds(game: Game | SavedGame, options?: OddsOptions): Promise<OddsAnswer>;
  async odds(
    subject: Game | SavedGame | readonly Slot[],
    second?: readonly Slot[] | OddsOptions,
    third?: OddsOptions,
  ): Promise<OddsAnswer> {
    const isTeam = Array.isArray(subject);
    const options = ((isTeam ? third : second) ?? {}) as OddsOptions;
    const limits = isTeam && { maxTurns: NUMBER, stalemateTurns: NUMBER };
    checkTypes<object>("odds", options, { ...ACCEPTED.odds, ...limits });
    const { rules } = this.registry;
    const { maxTurns = rules.maxTurns, stalemateTurns = rules.stalemateTurns } = options;
    const teams = [subject, second] as (readonly Slot[])[];
    const matchup = isTeam ? { teams, maxTurns, stalemateTurns } : (subject as Game | SavedGame);
    return odds(this.registry.clone(), runners.get(this), matchup, options);
  }

  /**
   * Which of these teams is best? Plays each against each, in both seats.
   *
   * @param teams - A list of named teams, or teams by their names.
   * @throws {@link WarError} `invalid-argument` unless there are 2 to 256 teams with different names,
   * `invalid-lineup` for a team that is not legal, and `too-large` if it would take longer than `maxHours`.
   */
  async tournament(
    teams: readonly Entrant[] | Readonly<Record<string, Entrant["team"]>>,
    options: TournamentOptions = {},
  ): Promise<TournamentAnswer> {
    const given = Object.entries<Entrant | Entrant["team"] | null>(teams);
    const entrants = given.map(([key, each]) => {
      if (Array.isArray(each)) return { name: Array.isArray(teams) ? `Team ${Number(key) + 1}` : key, team: each };
      if (typeof (each as Partial<Entrant> | null)?.name === "string") return each as Entrant;
      throw new WarError("invalid-argument", 'Each team must be a list of animals, or { "name": …, "team": […] }.');
    });
    return tournament(await start(this, "tournament", options, ACCEPTED.tournament), entrants, options);
  }

  /**
   * What beats this team? Plays every legal team against it, in both seats, or searches if they are too many. With dice, it
   * then plays the best of them many more times to rank them.
   *
   * @throws {@link WarError} `invalid-lineup` if the team is not legal, and `too-large` if it would take longer than
   * `maxHours`.
   */
  async counter(team: TeamSlots, options: CounterOptions = {}): Promise<CounterAnswer> {
    const job = await start(this, "counter", options, ACCEPTED.counter);
    refuseLegalTeams(job);
    return counter(job, team, options);
  }

  /**
   * In which order should this team stand? Tries every order where that is affordable, and else searches.
   *
   * @throws {@link WarError} `invalid-lineup` for a team that is not legal.
   *
   * @example
   * ```ts
   * import { Registry } from "@war/core";
   * import { animals } from "@war/animals";
   * import { Lab } from "@war/lab";
   *
   * const lab = new Lab(new Registry().use(animals));
   * const against = ["Cat", "Turtle", "Shark", "Cat", "Hawk"];
   * const { orders, best, given } = await lab.arrange(["Dog", "Hawk", "Bat", "Dog", "Shark"], { against });
   * console.log(orders, given.score, best[0]?.score); // 60 0 0.75
   * ```
   */
  async arrange(team: TeamSlots, options: ArrangeOptions = {}): Promise<ArrangeAnswer> {
    const job = await start(this, "arrange", options, ACCEPTED.arrange);
    if (!options.against) refuseLegalTeams(job);
    return arrange(job, team, options);
  }

  /**
   * What did my edit do? Compares each animal's score in this lab's game with that in a later version.
   *
   * @param after - The later version. A lab plays on its own threads, and a registry in the calling one.
   *
   * @example
   * ```ts
   * import { Registry } from "@war/core";
   * import { animals } from "@war/animals";
   * import { Lab } from "@war/lab";
   *
   * const before = new Registry().use(animals);
   * const after = before.clone().patch({ Dragon: { maxHp: 30 } });
   * const { changes, animals: moves } = await new Lab(before).diff(after, { precision: 0.01 });
   * console.log(changes[0]?.notes[0], moves[0]?.name); // 40 → 30 HP Dragon
   * ```
   */
  async diff(after: SmallLab | Registry, options: DiffOptions = {}): Promise<DiffAnswer> {
    checkTypes("diff", options, ACCEPTED.diff);
    const labs = [this, after instanceof SmallLab ? after : new SmallLab(after)];
    const { ban = [], onProgress } = options;
    const onEach = (): void => {
      const total = (key: keyof Omit<Progress, "stage">): number => jobs[0].progress[key] + jobs[1].progress[key];
      onProgress?.({ done: total("done"), total: total("total") });
    };
    const jobs = labs.map((lab, at) => {
      // A ban need only name an animal of one version.
      const own = ban.filter((name) => lab.registry.findAnimal(name) ?? !labs[1 - at]?.registry.findAnimal(name));
      return jobOf(lab, { ...options, ban: own, onProgress: onEach });
    }) as [Job, Job];
    return diff(...jobs, options);
  }

  /**
   * Is my animal fair? Estimates how a random team with the animal in it scores against a random team. With no animals
   * given, it rates them all. A trait among them, such as `"Honey"` or `"Level:2"`, is rated by what it adds to a team.
   *
   * In a game with a shop, and with no `teams`, it gives each card's gain over a bot's runs. Ask for that type with
   * `rate<GainsAnswer>()`.
   *
   * @throws {@link WarError} `invalid-argument` for an animal that is in no legal team, and `too-large` if it would
   * take longer than `maxHours`.
   */
  async rate<Rated extends RateAnswer | GainsAnswer = RateAnswer>(
    animals: readonly (number | string)[] = [],
    options: SamplingOptions = {},
  ): Promise<Rated> {
    checkType("animals", animals, ANIMALS);
    const job = await start(this, "rate", options, ACCEPTED.rate);
    return (isOverRuns(job) ? rateOverRuns : rate)(job, animals, options) as Promise<Rated>;
  }

  /**
   * How does a run go? Has a bot learn the game's shop, and then play some runs.
   *
   * @throws {@link WarError} `invalid-plugin` if the game has no shop, or one that cannot be played.
   */
  async run(options: RunsOptions = {}): Promise<RunsAnswer> {
    return playRuns(await start(this, "run", options, ACCEPTED.run), options);
  }

  /**
   * Which numbers would make this animal fair? Rates it over a grid of values for one or two knobs. A knob is a number
   * that a patch can set: `maxHp`, `damage`, or a trait's option such as `Armored.takes`. In a game with a shop, the
   * scores are gains.
   *
   * @throws {@link WarError} `invalid-argument` for an unknown knob, an empty list of values or more than two knobs;
   * and `too-large` for a grid that is too big or would take longer than `maxHours`.
   */
  async tune(animal: number | string, options: TuneOptions = {}): Promise<TuneAnswer> {
    return tune(await start(this, "tune", options, ACCEPTED.tune), animal, options);
  }

  /**
   * Is the game sound, and what would mend it? Looks for a small patch under which good players pick every animal, none is a
   * must and no team rules. With `check` it only measures.
   *
   * @throws {@link WarError} `invalid-argument` for an unknown knob, an empty range, or goals that no game could meet;
   * and `too-large` if it would take longer than `maxHours`.
   *
   * @example
   * ```ts
   * import { defineAnimal, Game, Registry } from "@war/core";
   * import { Armored, Piercing } from "@war/animals";
   * import { Lab } from "@war/lab";
   *
   * const registry = new Registry().use({
   *   name: "duel",
   *   rules: { teamSize: 1 },
   *   animals: [
   *     defineAnimal({ name: "Crab", maxHp: 6, damage: 3 }, Armored({ takes: 25 })),
   *     defineAnimal({ name: "Wasp", maxHp: 5, damage: 6 }, Piercing()),
   *     defineAnimal({ name: "Bear", maxHp: 24, damage: 5 }),
   *   ],
   * });
   *
   * // Nothing beats the Bear. So small a game needs few battles, if its players are not too keen.
   * const { verdict, notes, patch } = await new Lab(registry).balance({ skill: 2, battles: 1_000_000 });
   * console.log(verdict); // met
   * for (const note of notes) console.log(note);
   *
   * // With the patch, the Crab does.
   * const mended = registry.clone().patch(patch);
   * const teams = [["Crab"], ["Bear"]];
   * console.log(new Game({ registry, teams }).run().winner); // 2
   * console.log(new Game({ registry: mended, teams }).run().winner); // 1
   * ```
   */
  async balance(options: BalanceOptions = {}): Promise<BalanceAnswer> {
    return balance(await start(this, "balance", options, ACCEPTED.balance), options);
  }

  /**
   * Plays every legal team against every legal team.
   *
   * @throws {@link WarError} `too-large` if it would take longer than `maxHours`, or there are more than 2,000,000
   * legal teams; and `invalid-argument` if a battle rolls dice or does not repeat.
   */
  async census(options: CensusOptions = {}): Promise<CensusAnswer> {
    const job = await start(this, "census", options, ACCEPTED.census);
    const top = checkWhole("top", options.top ?? 10, 1);
    return mergeCensus([await censusShard(job, 1, 1)], { top });
  }

  /**
   * Plays part `shard`, from 1, of a census cut into `shards`. {@link mergeCensus} puts the parts together.
   *
   * @throws {@link WarError} `invalid-argument` unless `shard` is from 1 to `shards`, and `too-large` as for
   * {@link census}.
   */
  async censusShard(shard: number, shards: number, options: LabOptions = {}): Promise<CensusShard> {
    return censusShard(await start(this, "censusShard", options, ACCEPTED.censusShard), shard, shards);
  }
}
