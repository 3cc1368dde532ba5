/**
 * The balance lab: is my animal fair, what beats this team, and is the game broken?
 *
 * @module @war/lab
 */
export { Lab } from "./api/lab.ts";
export { SmallLab, type CensusOptions } from "./api/small-lab.ts";
export type { AllowanceOptions } from "./job/allowance.ts";
export type { LineupRate, PickRate, Picks, SkillOptions } from "./field/measure.ts";
export type { TeamSlots } from "./teams/slots.ts";
export type { Guard } from "./job/runner.ts";
export { OptionError, type OptionName, type Wording } from "./options/option-error.ts";
export type {
  Answer,
  LabOptions,
  ListedTeam,
  Progress,
  SamplingOptions,
  SlowPath,
  TeamsOptions,
} from "./options/options.ts";
export { formatEstimate, formatGoal, formatShare } from "./api/format.ts";
export type { Interval } from "./math/statistics.ts";
export { watchChance } from "./engines/repeats.ts";
export { buildAnimal, type AnimalRecipe, type RecipeTrait } from "./game/recipe.ts";

export type { BalanceAnswer, BalanceOptions, FragileNumber, KnobChange, KnobRange } from "./analyses/balance/answer.ts";
export { isMeasured, type Goal, type GoalOptions, type GoalVerdict } from "./analyses/check/goal.ts";
export type { ArrangeAnswer, Arrangement, ArrangeOptions } from "./analyses/arrange.ts";
export type { GameChange } from "./analyses/diff/changes.ts";
export type { DiffAnswer, DiffOptions } from "./analyses/diff/diff.ts";
export type { ScoreChange } from "./analyses/diff/shift.ts";
export type { TraitGain } from "./analyses/trait-gain.ts";
export type { Counter, CounterAnswer, CounterOptions, Totals } from "./analyses/counter.ts";
export type { Lift } from "./analyses/lift.ts";
export type { Chance, OddsAnswer, OddsOptions, WinChance } from "./analyses/odds.ts";
export type { GainRating, GainsAnswer, RunsAnswer, RunsOptions } from "./analyses/over-runs.ts";
export type { Gain } from "./runs/gains.ts";
export type { RunTeam } from "./runs/tasks.ts";
export type { RateAnswer, Rating, Verdict } from "./analyses/rate.ts";
export type { Estimate } from "./analyses/sampling.ts";
export type { CensusRules, CensusShard } from "./analyses/shard-format.ts";
export { mergeCensus, type CensusAnswer } from "./analyses/shards.ts";
export type { SolveAnswer, SolveOptions, StrategyTeam } from "./analyses/solve/answer.ts";
export type { Entrant, Standing, TournamentAnswer, TournamentOptions } from "./analyses/tournament.ts";
export type { TuneAnswer, TuneAxis, TuneOptions, Tuning } from "./analyses/tune.ts";
