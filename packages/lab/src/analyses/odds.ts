import { Game, Random, type AnimalClass, type Registry } from "@war/core";
import { LightBoard } from "@war/core/light";
import { lightProblem, type Teams } from "../engines/light/admission.ts";
import { localRunner, type Guard, type Runner } from "../job/runner.ts";
import { ranges, Scheduler } from "../job/scheduler.ts";
import { checkBetween, checkWhole } from "../options/checks.ts";
import type { Answer, LabOptions } from "../options/options.ts";
import { courseOf } from "../teams/probes.ts";
import { replay, suspectsAmong } from "../engines/repeats.ts";
import { proportion, Z_95, type Interval } from "../math/statistics.ts";
import { EMPTY } from "../teams/team.ts";
import { endingOf, oddsTask, starterOf, type Ending, type Matchup } from "./odds-task.ts";

/** What {@link Lab.odds} takes. */
export interface OddsOptions extends Pick<LabOptions, "seed" | "engine" | "signal" | "onProgress"> {
  /** How far each 95% interval may reach on either side of its chance. The default is 0.01. */
  readonly precision?: number | undefined;
  /** The `maxTurns` of each game. Only two teams take it. */
  readonly maxTurns?: number | undefined;
  /** The `stalemateTurns` of each game. Only two teams take it. */
  readonly stalemateTurns?: number | undefined;
  /** Keeps the battles in the calling thread, and breaks off one that loops. `timeLimit` in `@war/lab/node` makes one. */
  readonly guard?: Guard | undefined;
}

/** The chance of one outcome. In an exact answer, both ends of the interval equal it. */
export interface Chance extends Interval {
  /** From 0 to 1. */
  readonly probability: number;
  /**
   * A seed that gives this outcome: a new game's for two teams, and `fork`'s for a game. `null` if none was seen, or the
   * battles do not repeat.
   */
  readonly seed: number | null;
}

/** The chance that one team wins, and what it then has left. */
export interface WinChance extends Chance {
  /** How many animals it keeps on average, summons included. `null` if it was never seen to win. */
  readonly animalsLeft: number | null;
  /** And how much HP, all told. */
  readonly hpLeft: number | null;
}

/** How one matchup ends. */
export interface OddsAnswer extends Answer {
  /** Player 1 wins. */
  readonly first: WinChance;
  /** Player 2 wins. */
  readonly second: WinChance;
  /** The battle is a draw. */
  readonly draw: Chance;
}

/** The intervals are looked at after each batch, in order, so that the answer depends on neither the clock nor the threads. */
const BATCH = 200;
/** A round has an end, so that no batch can wait for ever behind later ones. */
const BATCHES_PER_THREAD = 16;
/** The first battle is played this many times, in case a plugin has dice of its own. */
const PLAYINGS = 9;

/** @param threads - Where the battles run, if the matchup can be posted there. */
export async function odds(
  registry: Registry,
  threads: Runner | undefined,
  given: Matchup,
  options: OddsOptions,
): Promise<OddsAnswer> {
  const precision = checkBetween("precision", options.precision ?? 0.01, 0, 0.5);
  const firstSeed = new Random(checkWhole("seed", options.seed ?? 0, 0)).int(2 ** 30);
  options.signal?.throwIfAborted();
  // The caller may play on while this waits.
  const matchup = given instanceof Game ? given.fork() : given;
  const { guard = threads?.guard ?? ((play) => play()) } = options;
  let board: Board = [];
  const guarded = <Result>(play: () => Result, seed: () => number): Result =>
    guard(play, () => `${describe(board)}, with seed ${seed()}`);

  const start = starterOf(matchup, registry);
  let game!: Game;
  const playFirst = (): number => {
    game = start(firstSeed);
    board = boardOf(game);
    return courseOf(game);
  };
  const { repeats } = replay(() => guarded(playFirst, () => firstSeed), PLAYINGS);
  const exact = repeats && !game.usedRandomness;

  // By winner: 0 is a draw.
  const outcomes = [0, 1, 2].map(() => ({ hits: 0, animals: 0, hp: 0, seed: null as number | null }));
  let battles = 0;
  const note = ([winner, animals, hp]: Ending): void => {
    const outcome = outcomes[winner] as (typeof outcomes)[number];
    outcome.animals += animals;
    outcome.hp += hp;
    outcome.hits++;
    if (repeats) outcome.seed ??= firstSeed + battles;
    battles++;
  };
  const margin = (): number =>
    Math.max(
      ...outcomes.map(({ hits }) => {
        const { low, high } = proportion(hits, battles);
        return Math.max(hits / battles - low, high - hits / battles);
      }),
    );
  const isKnown = (): boolean => battles > BATCH && margin() <= precision;
  note(endingOf(game.run(), game));

  const animals = board.flat().filter((animal) => animal !== undefined);
  if (!exact) {
    const names = [...new Set(animals.map(({ name }) => name))].filter((name) => registry.findAnimal(name));
    const lineup = Uint16Array.from(board.flat(), (animal) => names.indexOf(animal?.name ?? "") & EMPTY);
    const teams = repeats && options.engine !== "classes" ? lightTeams(matchup, game, registry, guard) : undefined;
    const engine = teams ? "auto" : "classes";
    const scope = { names, caps: names.map(() => 0), teamSize: lineup.length / 2, seed: 0, engine } as const;
    const remote = !options.guard && canPost(matchup) ? threads : undefined;
    const scheduler = new Scheduler(remote ?? localRunner(registry), scope, options);
    function* round(): Generator<Parameters<typeof oddsTask>[1]> {
      const from = firstSeed + battles;
      for (const seeds of ranges(from + BATCH * BATCHES_PER_THREAD * scheduler.runner.threads, BATCH, from)) {
        if (isKnown()) return;
        yield { matchup, teams, lineup, ...seeds, ...(!remote && { guarded }) };
      }
    }
    const batches = new Map<number, Ending[]>();
    const take = ({ endings }: { endings: Ending[] }, { from }: { from: number }): void => {
      batches.set(from, endings);
      for (let next; !isKnown() && (next = batches.get(firstSeed + battles));) {
        batches.delete(firstSeed + battles);
        next.forEach(note);
      }
      scheduler.progress.total = Math.ceil(
        Math.min((Z_95 / precision) ** 2 / 4, battles * (margin() / precision) ** 2),
      );
    };
    await scheduler.untilStopped(async () => {
      while (!isKnown()) await scheduler.run(oddsTask, round(), take);
    });
  }

  const [draw, first, second] = outcomes.map(({ hits, seed, ...kept }, winner) => ({
    probability: hits / battles,
    ...(exact ? { low: hits, high: hits } : proportion(hits, battles)),
    seed,
    ...(winner > 0 && { animalsLeft: hits ? kept.animals / hits : null, hpLeft: hits ? kept.hp / hits : null }),
  })) as [Chance, WinChance, WinChance];
  const notes = {
    ...(!repeats && { unrepeatable: suspectsAmong(animals, registry) }),
    ...(options.signal?.aborted && { stopped: true }),
  };
  return { exact, ...notes, teams: 2, battles, slowPath: [], first, second, draw };
}

/** The teams of a new battle under the game's own limits, if the light board can be trusted with them. */
function lightTeams(matchup: Matchup, { setup }: Game, registry: Registry, guard: Guard): Teams | undefined {
  const { teams, maxTurns, stalemateTurns, seed, ...history } = setup;
  const { rules } = registry;
  const isNew = canPost(matchup) && "teams" in matchup && Object.keys(history).length === 0;
  if (!isNew || !LightBoard.plays(rules) || maxTurns !== rules.maxTurns || stalemateTurns !== rules.stalemateTurns)
    return undefined;
  return lightProblem(registry, new Array<Teams>(PLAYINGS).fill(teams), guard) ? undefined : teams;
}

/** Who stands at each position of each team. */
type Board = ({ name: string; Class: AnimalClass } | undefined)[][];

function boardOf({ teams }: Game): Board {
  return teams.map((team) =>
    Array.from({ length: team.size }, (_, position) => {
      const animal = team.at(position);
      return animal && { name: animal.name, Class: animal.constructor as AnimalClass };
    }),
  );
}

function describe(board: Board): string {
  return board.map((team) => team.map((animal) => animal?.name ?? "empty").join(", ")).join(" vs ");
}

/** A live game, or a team that holds a class, may have code that no other thread has. */
function canPost(matchup: Matchup): boolean {
  const isData = (value: unknown): boolean =>
    typeof value !== "function" && (Object(value) !== value || Object.values(value as object).every(isData));
  return !(matchup instanceof Game) && isData(matchup);
}
