import { printable, WarError, type Patch, type Registry } from "@war/core";
import { LightBoard } from "@war/core/light";
import { admitToLight } from "../engines/light/admission.ts";
import { admit } from "../engines/kernel/admission.ts";
import type { Answer, LabOptions, Progress, SlowPath } from "../options/options.ts";
import { checkMember, checkSomeTeam } from "../teams/refusals.ts";
import { teamRulesOf } from "../teams/rules.ts";
import { TeamSpace } from "../teams/space.ts";
import type { TeamList } from "../teams/list.ts";
import { SlotCodes } from "../teams/slots.ts";
import { trimmed } from "../teams/team.ts";
import { Audit } from "./audit.ts";
import type { Done, Runner } from "./runner.ts";
import { Scheduler } from "./scheduler.ts";
import { scopeOf } from "./scope.ts";

/** One question about a game's legal teams, while it is being answered. */
export class Job extends Scheduler {
  readonly registry: Registry;
  readonly options: LabOptions;
  readonly space: TeamSpace;
  readonly slots: SlotCodes;
  readonly audit: Audit;
  /** The teams that were given in place of the legal ones. */
  list: TeamList | undefined;
  slowPath: readonly SlowPath[];
  /** How many runs its bots have played. */
  runs = 0;

  constructor(registry: Registry, runner: Runner, options: LabOptions) {
    const scope = scopeOf(registry, options);
    const light = LightBoard.plays(registry.rules) && admitToLight(registry, scope, scope.engine, runner.guard);
    super(runner, light && !light.isLight ? { ...scope, engine: "classes" } : scope, options);
    this.registry = registry;
    this.options = options;
    this.space = new TeamSpace(teamRulesOf(registry, this.scope));
    this.slots = new SlotCodes(registry, this.scope.names);
    checkSomeTeam(this.space.rules);
    this.slowPath = (light || admit(registry, scope.names, scope.engine)).slowPath;
    this.audit = new Audit(registry, this.scope.names);
  }

  /** How many battles it has played. */
  get battles(): number {
    return this.progress.done;
  }

  /** Whether any battle so far has depended on more than its line-up. */
  get hasDice(): boolean {
    return this.audit.usedRandomness || this.audit.unrepeatable.length > 0;
  }

  /** The teams that it is about. */
  get population(): Pick<TeamList, "size" | "drawTeams"> {
    return this.list ?? this.space;
  }

  /** The index of an animal that must be in one of those. */
  member(reference: number | string): number {
    const { name } = this.registry.animal(reference);
    const index = this.scope.names.indexOf(name);
    checkMember(this.space.rules, index, name);
    if (this.list?.holdersOf(index) === 0)
      throw new WarError("invalid-argument", printable(`None of the teams given holds ${name}.`));
    return index;
  }

  namesOf(team: readonly number[]): string[] {
    return trimmed(team).map((animal) => this.scope.names[animal] ?? "");
  }

  /** Notes an animal that takes the slow path only in part of this job. */
  noteSlow(slow: SlowPath): void {
    if (!this.slowPath.some(({ name }) => name === slow.name)) this.slowPath = [...this.slowPath, slow];
  }

  /** The job that the same options would give for the patched registry. Its battles and its dice count here too. */
  under(patch: Patch): Job {
    const run: Runner["run"] = async (task, signal) => {
      const done = await this.runner.run({ ...task, patch }, signal);
      this.note(done);
      return done;
    };
    // What that job still expects is the least that this one has left.
    const onProgress = ({ done, total }: Progress): void => {
      this.progress.total = Math.max(this.progress.total, this.battles + total - done);
    };
    return new Job(this.registry.clone().patch(patch), { ...this.runner, run }, { ...this.options, onProgress });
  }

  /** What every answer has. `present` are animals that played, though they may be banned. */
  answer(isExhaustive: boolean, present: readonly number[] = []): Answer {
    const { names, caps } = this.scope;
    const { unrepeatable } = this.audit;
    const stopped = this.signal?.aborted;
    const isAbsent = (name: string): boolean =>
      caps[names.indexOf(name)] === 0 && !present.includes(names.indexOf(name));
    return {
      exact: isExhaustive && !stopped && !this.hasDice,
      ...(unrepeatable.length > 0 && { unrepeatable }),
      ...(stopped && { stopped }),
      teams: this.population.size,
      ...(this.list && { listed: true }),
      ...(this.list && this.list.rounds > 1 && { rounds: this.list.rounds }),
      battles: this.battles,
      ...(this.runs > 0 && { runs: this.runs, caveat: caveatOf(this.registry) }),
      slowPath: this.slowPath.filter(({ name }) => !isAbsent(name)),
    };
  }

  protected override note(done: Done): void {
    this.audit.noteDice(done.dice);
    super.note(done);
  }
}

function caveatOf({ plugins }: Registry): string {
  const own = plugins.findLast(({ bot }) => bot);
  return own
    ? printable(`This is for the bot of ${own.name}. Other players may find otherwise.`)
    : "This is for a bot that builds around no card on purpose. A player who does may find more in one.";
}
