// Which games the light board plays. It gets none of a job's battles unless it first matches the class engine on a few.
import { Game, WarError, type BattleResult, type NamedSlot, type Registry } from "@war/core";
import { LightBoard, type Card, type Cards } from "@war/core/light";
import { engineProblem } from "../../game/own-code.ts";
import type { SlowPath } from "../../options/options.ts";
import { probeLineups } from "../../teams/probes.ts";
import type { Pool } from "../../teams/rules.ts";
import type { Ended } from "../engine.ts";
import { cardsOf } from "./light-player.ts";

export type Teams = readonly (readonly NamedSlot[])[];

/** Runs one battle, which `battle` describes, and breaks it off if it loops. */
type Guard = <Result>(play: () => Result, battle: () => string) => Result;

const MOST_TRIALS = 100;

/** Whether the light board may play a job, and who needs the class engine. */
export function admitToLight(
  registry: Registry,
  pool: Pool,
  engine: "auto" | "classes",
  guard: Guard | undefined,
): { isLight: boolean; slowPath: SlowPath[] } {
  const { teamSize } = registry.rules;
  const teamsOf = (lineup: Uint16Array): Teams =>
    [0, teamSize].map((from) => Array.from(lineup.subarray(from, from + teamSize), (code) => pool.names[code] ?? null));
  const trials = (): Teams[] => {
    const probes = probeLineups(registry, pool);
    return probes.filter((_, at) => at % Math.ceil(probes.length / MOST_TRIALS) === 0).map(teamsOf);
  };
  const reason = engine === "classes" ? "the class engine was asked for" : lightProblem(registry, trials(), guard);
  if (reason) return { isLight: false, slowPath: pool.names.map((name) => ({ name, reason })) };
  const coded = { reason: "it is not made of sentences alone", unavoidable: true };
  return { isLight: true, slowPath: needingClasses(registry, pool.names).map((name) => ({ name, ...coded })) };
}

export function needingClasses(registry: Registry, names: readonly string[]): string[] {
  const cards = cardsOf(registry);
  return names.filter((name) => !cards.get(name));
}

/** Why the light board cannot be trusted with a game, going by these battles, if it cannot. */
export function lightProblem(
  registry: Registry,
  trials: readonly Teams[],
  guard: Guard = (play) => play(),
): string | undefined {
  const cards = cardsOf(registry);
  const board = new LightBoard(cards);
  const agrees = (teams: Teams, seed: number): boolean => {
    const result = board.play(lineupOf(teams, cards), seed);
    try {
      const game = result && new Game({ registry, teams, seed });
      return !game || endingOf(result, board) === endingOf(game.run(), game);
    } catch (error) {
      // The job meets the same error on the class engine, where it is reported with its battle.
      if (error instanceof WarError) return false;
      throw error;
    }
  };
  const describe = (teams: Teams): string => teams.map((team) => team.map(nameOf).join(", ")).join(" vs ");
  const allAgree = (): boolean =>
    trials.every((teams, seed) =>
      guard(
        () => agrees(teams, seed),
        () => `${describe(teams)}, with seed ${seed}`,
      ),
    );
  return (
    engineProblem() ?? (allAgree() ? undefined : "the light board and the class engine disagreed on a trial battle")
  );
}

export function lineupOf(teams: Teams, cards: Cards): (Card | null | undefined)[] {
  const cardOf = (slot: NamedSlot = null): Card | null | undefined =>
    slot === null ? null : typeof slot === "string" ? cards.get(slot) : cards.get(slot.animal, slot);
  return teams.flatMap((team) => Array.from({ length: cards.rules.teamSize }, (_, position) => cardOf(team[position])));
}

function nameOf(slot: NamedSlot): string {
  return typeof slot === "string" ? slot : (slot?.animal ?? "empty");
}

function endingOf(result: BattleResult, { teams, usedRandomness }: Ended): string {
  const survivors = teams.map((team) => team.living().map(({ name, hp, damage }) => [name, hp, damage]));
  return JSON.stringify([result, usedRandomness, survivors]);
}
