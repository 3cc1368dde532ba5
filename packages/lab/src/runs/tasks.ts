// A bot's runs, as tasks for any thread. All that a bot keeps from one task to the next is its lessons.
import type { NamedSlot } from "@war/core";
import { League, type Lessons, type Outcome, type RunEvent, type Season } from "@war/shop";
import { LightPlayer } from "../engines/light/light-player.ts";
import type { Simulator } from "../engines/simulator.ts";
import { EMPTY } from "../teams/team.ts";

interface Input {
  readonly seed: number;
  readonly lessons: Lessons | undefined;
  readonly runs: number;
}

/** The team that a bot's run had in one round. */
export interface RunTeam {
  /** The run, from 1. */
  readonly run: number;
  /** The round, from 1. */
  readonly round: number;
  /** How its battle went. */
  readonly outcome: Outcome;
  /** Its slots, with their levels, items and numbers. */
  readonly team: readonly NamedSlot[];
}

/** Runs that are played only so that those which count have real opponents. */
const WARM_UP_RUNS = 100;

export function seasonTask(
  simulator: Simulator,
  input: Input & { readonly focus: readonly string[] },
): Season & { lessons: Lessons } {
  return inLeague(simulator, input, (league, onRun) => ({
    ...league.practise(input.runs, input.focus, onRun),
    lessons: league.lessons,
  }));
}

/** Plays runs in which nothing is forced. It gives the teams of all, and the events of the first. */
export function runsTask(
  simulator: Simulator,
  input: Input & { readonly first: number },
): { battles: number; teams: RunTeam[]; events: RunEvent[] } {
  const { minTeamSize } = simulator.registry.rules;
  const [teams, events]: [RunTeam[], RunEvent[]] = [[], []];
  inLeague(simulator, input, (league, onRun) => {
    for (let count = -WARM_UP_RUNS; count < input.runs; count++) {
      const run = league.newRun();
      const { gold, lives, offers } = run;
      let round = 1;
      if (count === 0)
        events.push(
          { type: "round", round, gold, lives, wins: 0 },
          { type: "offers", names: offers.map(({ name }) => name) },
        );
      run.on((event) => {
        if (count === 0) events.push(event);
        if (event.type === "round") round = event.round;
        if (count < 0 || event.type !== "battle" || event.team.length === 0) return;
        const team = Array.from(
          { length: Math.max(minTeamSize, event.team.length) },
          (_, at) => event.team[at] ?? null,
        );
        teams.push({ run: input.first + count, round, outcome: event.outcome, team });
      });
      onRun();
      league.play(run);
    }
  });
  return { battles: teams.length, teams, events };
}

/** @param play - Calls `onRun` before each run, which shows that no plugin is stuck. */
function inLeague<Result>(
  { registry, fast, task }: Simulator,
  { seed, lessons }: Input,
  play: (league: League, onRun: () => void) => Result,
): Result {
  const nobody = new Uint16Array(2 * registry.rules.teamSize).fill(EMPTY);
  const onRun = (): void => task.witness?.(nobody, seed);
  try {
    onRun();
    return play(
      new League({ registry, seed, lessons, cards: fast instanceof LightPlayer ? fast.cards : undefined }),
      onRun,
    );
  } finally {
    task.witness?.(undefined, 0);
  }
}
