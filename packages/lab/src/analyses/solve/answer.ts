import type { Picks, SkillOptions } from "../../field/measure.ts";
import type { AllowanceOptions } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import type { Answer, LabOptions, TeamsOptions } from "../../options/options.ts";
import type { Choice } from "../../search/pool.ts";
import { type Team, compareTeams } from "../../teams/team.ts";

/** What {@link Lab.solve} takes. */
export interface SolveOptions extends LabOptions, AllowanceOptions, SkillOptions, TeamsOptions {
  /**
   * How to look for replies: among every legal team, or by a search whose cost follows the budget. By default it searches
   * if `battles` or `seconds` is given, or if a scan would take more than a few minutes.
   */
  readonly method?: "scan" | "search" | undefined;
  /** Stop after this many rounds, with the best strategy so far. */
  readonly maxRounds?: number | undefined;
}

/** One team of a strategy. */
export interface StrategyTeam {
  /** Its animals, by position. */
  readonly team: readonly string[];
  /** How often to pick it. */
  readonly probability: number;
}

/** What good players pick, and an exact equilibrium: how to pick a team when the opponent picks unseen and a coin decides the seats. */
export interface SolveAnswer extends Answer, Picks {
  /** Whether every legal team was tried as a reply, or only those that a search came to. */
  readonly method: "scan" | "search";
  /** With `teams`, it is about at most 200 of one round: this one, which is the last unless another was asked for. */
  readonly round?: string;
  /** The teams to pick, likeliest first. */
  readonly strategy: readonly StrategyTeam[];
  /**
   * How much more than a half the best reply scores. In an exact answer, 0 proves an equilibrium. After a search it is
   * that of the best reply that was found, and no proof.
   */
  readonly exploitability: number;
  /** The lower end of its 95% interval. With no dice, both ends equal it. */
  readonly low: number;
  /** The upper end. */
  readonly high: number;
  /** That best reply. */
  readonly bestReply: readonly string[];
  /** False if the job was stopped early. */
  readonly converged: boolean;
  /** Whether the strategy is one team, against which it is proved that no team scores more than a half. */
  readonly unbeatable: boolean;
  /** How many times the game among the teams so far was solved. */
  readonly rounds: number;
}

/** What either method finds. */
export interface Finding extends Pick<
  SolveAnswer,
  "method" | "exploitability" | "low" | "high" | "converged" | "rounds"
> {
  readonly mix: readonly Choice[];
  readonly reply: Team;
}

export function answerOf(
  job: Job,
  { mix, reply, ...figures }: Finding,
  isExhaustive: boolean,
): Omit<SolveAnswer, keyof Picks> {
  const answer = job.answer(isExhaustive);
  const strategy = [...mix].sort((a, b) => b.probability - a.probability || compareTeams(a.team, b.team));
  return {
    ...answer,
    strategy: strategy.map(({ team, probability }) => ({ team: job.namesOf(team), probability })),
    bestReply: job.namesOf(reply),
    unbeatable: answer.exact && figures.exploitability === 0 && mix.length === 1,
    ...figures,
  };
}
