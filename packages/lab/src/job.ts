import { speciesOf, WarError, type Patch, type Registry } from "@war/core";
import { Audit } from "./audit.ts";
import { admit } from "./kernel/admission.ts";
import { OptionError, type Wording } from "./option-error.ts";
import { checkBetween, checkWhole, type Answer, type LabOptions, type Progress, type SlowPath } from "./options.ts";
import { duration, type Workload } from "./pace.ts";
import type { Scope } from "./simulator.ts";
import type { InputOf, OutputOf, Runner, TaskKind, Done } from "./tasks.ts";
import { TeamCounts } from "./teams/counts.ts";
import { checkMember, checkSomeTeam } from "./teams/refusals.ts";
import { teamRulesOf } from "./teams/rules.ts";
import { TeamSpace } from "./teams/space.ts";

// Animals are bytes in a line-up.
const MAX_ANIMALS = 255;
const CLASS_ENGINE_WORK = 200;
const PROBES = 128;

/** One question being answered: its pool of teams, its tasks, and its progress. */
export class Job {
  readonly registry: Registry;
  readonly scope: Scope;
  readonly space: TeamSpace;
  readonly audit: Audit;
  stage: string | undefined;
  #slowPath: readonly SlowPath[];
  readonly #runner: Runner;
  readonly #options: LabOptions;
  /** The job that this one is a part of. */
  #parent: Job | undefined;
  #isStopped = false;
  #done = 0;
  #total = 0;

  constructor(registry: Registry, runner: Runner, options: LabOptions) {
    const pool = registry.animals.filter(({ Class }) => !speciesOf(Class).summonOnly);
    if (pool.length > MAX_ANIMALS)
      throw new WarError("too-large", `The lab takes ${MAX_ANIMALS} animals, but ${pool.length} are registered.`);
    const banned = (options.ban ?? []).map((reference) => registry.animal(reference).name);
    const { teamSize } = registry.rules;
    const maxCopies = checkWhole("maxCopies", options.maxCopies ?? teamSize, 1);
    const engine: string = options.engine ?? "auto";
    if (engine !== "auto" && engine !== "classes")
      throw new WarError("invalid-argument", 'engine must be "auto" or "classes".');

    this.registry = registry;
    this.#runner = runner;
    this.#options = options;
    this.scope = {
      names: pool.map(({ name }) => name),
      caps: pool.map(({ name, Class }) =>
        banned.includes(name) ? 0 : Math.min(maxCopies, speciesOf(Class).maxPerTeam ?? teamSize, teamSize),
      ),
      teamSize,
      seed: checkWhole("seed", options.seed ?? 0, 0),
      engine,
    };
    this.space = new TeamSpace(teamRulesOf(registry, this.scope));
    checkSomeTeam(this.space.rules);
    this.#slowPath = admit(registry, this.scope.names, engine).slowPath;
    this.audit = new Audit(registry, this.scope.names);
  }

  get signal(): AbortSignal | undefined {
    return this.#options.signal;
  }

  get threads(): number {
    return this.#runner.threads;
  }

  /** How many battles it has played. */
  get battles(): number {
    return this.#done;
  }

  /** Whether any battle so far has depended on more than its line-up. */
  get hasDice(): boolean {
    return this.audit.usedRandomness || this.audit.unrepeatable.length > 0;
  }

  /** The share of battles between random teams that the kernel cannot take. */
  get slowShare(): number {
    if (this.scope.engine === "classes") return 1;
    const { names, caps } = this.scope;
    const slow = new Set(this.#slowPath.map(({ name }) => name));
    const fastCaps = caps.map((cap, animal) => (slow.has(names[animal] ?? "") ? 0 : cap));
    return 1 - (new TeamCounts({ ...this.space.rules, caps: fastCaps }).total / this.space.size) ** 2;
  }

  /** What a battle between random teams costs, in battles on the kernel. Unlike a timing, it is the same everywhere. */
  get workPerBattle(): number {
    return 1 + CLASS_ENGINE_WORK * this.slowShare;
  }

  /** How many teams make a task of comfortable size. */
  get teamsPerTask(): number {
    return this.workPerBattle > 2 ? 2048 : 16_384;
  }

  /** The index of an animal that must be in some legal team. */
  member(reference: number | string): number {
    const { name } = this.registry.animal(reference);
    const index = this.scope.names.indexOf(name);
    checkMember(this.space.rules, index, name);
    return index;
  }

  namesOf(team: readonly number[]): string[] {
    return team.map((animal) => this.scope.names[animal] ?? "");
  }

  /** Notes an animal that takes the slow path only in part of this job. */
  noteSlow(slow: SlowPath): void {
    if (!this.#slowPath.some(({ name }) => name === slow.name)) this.#slowPath = [...this.#slowPath, slow];
  }

  /** Times the job's own battles on one thread, for about `seconds`. No answer may depend on the result. */
  async secondsPerBattle(seconds: number, workload: Workload = {}): Promise<number> {
    const task = { kind: "pace", scope: this.scope, input: { ...workload, seconds } } as const;
    const { output } = await this.#runner.run(task, this.signal ?? new AbortController().signal);
    return (output as OutputOf<"pace">).secondsPerBattle;
  }

  /** Refuses the job if that many battles would take too long. `advice` says what would shrink it. */
  async budget(battles: number, advice: Wording, workload?: Workload): Promise<void> {
    const limit = 3600 * checkBetween("maxHours", this.#options.maxHours ?? 12, 0, Infinity);
    this.signal?.throwIfAborted();
    let seconds = 0;
    // Cold code is slow, so most jobs pass on their first few battles, and only the others are timed with care.
    for (const timing of [0, 0.1, 1]) {
      seconds = (battles * (await this.secondsPerBattle(timing, workload))) / this.threads;
      if (seconds <= limit) return;
    }
    const teams = workload?.teams?.length ?? this.space.size;
    const size = `about ${count(battles)} battles among ${count(teams)} teams, or roughly ${duration(seconds)}`;
    throw new OptionError(
      "too-large",
      (nameOf) =>
        `This job is too large: ${size}. Shrink it with ${advice(nameOf)}, or allow it with ${nameOf("maxHours")}.`,
    );
  }

  /** Does work that a signal may cut short. If `hasEnough` then, the job goes on to give its answer so far. */
  async untilStopped(hasEnough: boolean | undefined, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!hasEnough || !this.signal?.aborted) throw error;
      this.#isStopped = true;
      if (this.#parent) this.#parent.#isStopped = true;
    }
  }

  /** The job that the same options would give for the patched registry. Its battles and its dice count here too. */
  under(patch: Patch): Job {
    const run: Runner["run"] = async (task, signal) => {
      const done = await this.#runner.run({ ...task, patch }, signal);
      this.#count(done);
      return done;
    };
    // What that job still expects is the least that this one has left.
    const onProgress = ({ done, total }: Progress): void => {
      this.#total = Math.max(this.#total, this.#done + total - done);
    };
    const part = new Job(
      this.registry.clone().patch(patch),
      { threads: this.threads, run },
      { ...this.#options, onProgress },
    );
    part.#parent = this;
    return part;
  }

  /** Says how many more battles are now expected. */
  expect(battles: number): void {
    this.#total = this.#done + battles;
  }

  /**
   * Runs tasks, made only as threads come free, and hands over their outputs in whatever order they finish. An input with
   * a `patch` is played under it. If that changes costs, its teams must be legal at the new ones.
   */
  async run<Kind extends TaskKind, Input extends InputOf<Kind> & { readonly patch?: Patch | undefined }>(
    kind: Kind,
    inputs: Iterable<Input>,
    take: (output: OutputOf<Kind>, input: Input) => void,
  ): Promise<void> {
    const { signal } = this.#options;
    signal?.throwIfAborted();
    const stop = new AbortController();
    const abort = (): void => stop.abort(signal?.reason);
    const queue = inputs[Symbol.iterator]();
    const work = async (): Promise<void> => {
      for (let next = queue.next(); !next.done && !stop.signal.aborted; next = queue.next()) {
        const input = next.value;
        const task = { kind, scope: this.scope, patch: input.patch, input };
        const done = await this.#runner.run(task, stop.signal);
        take(done.output as OutputOf<Kind>, input);
        this.#count(done);
      }
    };
    signal?.addEventListener("abort", abort);
    // Two in flight for each thread, so that none waits for the next to be posted. The first failure stops the rest.
    await Promise.all(
      Array.from({ length: 2 * this.#runner.threads }, () => work().catch((error: unknown) => stop.abort(error))),
    );
    signal?.removeEventListener("abort", abort);
    stop.signal.throwIfAborted();
  }

  /**
   * Does work whose result may be called exact. Probes are played before it and after it, once for each thread, to find
   * code whose battles depend on when or where they are played.
   *
   * @param present - A team that plays, though its animals may be banned.
   */
  async audited(work: () => Promise<void>, present: readonly number[] = [], probes = PROBES): Promise<void> {
    const caps = this.scope.caps.map((cap, animal) => Math.max(cap, present.filter((each) => each === animal).length));
    const lineups = this.audit.probesFor(caps, probes);
    const tasks = Array.from({ length: lineups.length > 0 ? this.#runner.threads : 0 }, () => ({ lineups }));
    const probe = (): Promise<void> =>
      this.run("probe", tasks, ({ courses }) => this.audit.noteProbes(lineups, courses));
    await probe();
    await work();
    await probe();
  }

  #count({ output: { battles }, dice }: Done): void {
    this.audit.noteDice(dice);
    this.#done += battles;
    if (battles > 0)
      this.#options.onProgress?.({ done: this.#done, total: Math.max(this.#done, this.#total), stage: this.stage });
  }

  answer(isExhaustive: boolean, present: readonly number[] = []): Answer {
    const { names, caps } = this.scope;
    const { usedRandomness, unrepeatable } = this.audit;
    const isAbsent = (name: string): boolean =>
      caps[names.indexOf(name)] === 0 && !present.includes(names.indexOf(name));
    return {
      exact: isExhaustive && !this.#isStopped && !usedRandomness && unrepeatable.length === 0,
      ...(unrepeatable.length > 0 && { unrepeatable }),
      ...(this.#isStopped && { stopped: true }),
      teams: this.space.size,
      battles: this.#done,
      slowPath: this.#slowPath.filter(({ name }) => !isAbsent(name)),
    };
  }
}

export function* ranges(end: number, step: number, start = 0): Generator<{ from: number; to: number }> {
  for (let from = start; from < end; from += step) yield { from, to: Math.min(end, from + step) };
}

function count(value: number): string {
  return Math.round(value).toLocaleString("en");
}
