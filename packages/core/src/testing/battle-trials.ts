import { fighterOf } from "../battle/engine/link.ts";
import type { AnimalClass } from "../battle/plugin-api/animal.ts";
import { Game } from "../battle/engine/game.ts";
import { auditEvents } from "../battle/record/audit.ts";
import { recordBattle } from "../battle/record/record-battle.ts";
import { TEAM_SIZE } from "../battle/plugin-api/team.ts";
import type { Entry } from "../catalog.ts";
import { Random } from "../random.ts";
import type { Registry } from "../registry.ts";
import { shellWord, type Finding, type Trial } from "./trial.ts";

type Pool = readonly Entry<AnimalClass>[];

/** Battles with one animal in each of the ten positions in turn, among ever more of its own kind. */
export function battleTrials(registry: Registry, subject: Entry<AnimalClass>, count: number, seed: number): Trial[] {
  const pool = registry.animals.filter(({ Class }) => !Class.species.summonOnly);
  return Array.from({ length: count }, (_, index) => {
    const random = new Random(seed, index);
    const [slot, crowding] = [index % (2 * TEAM_SIZE), Math.floor(index / (2 * TEAM_SIZE)) % 4];
    const teams = [0, TEAM_SIZE].map((offset) => drawTeam(pool, subject, slot - offset, crowding, random));
    const setup = { teams, seed: random.int(1_000_000) };
    return {
      subject: subject.name,
      command: `war battle ${teams.map((team) => team.map((name) => shellWord(name ?? "")).join(",")).join(" vs ")} --seed ${setup.seed}`,
      play: () => playBattle(new Game({ registry, ...setup })),
    };
  });
}

function drawTeam(
  pool: Pool,
  subject: Entry<AnimalClass>,
  position: number,
  crowding: number,
  random: Random,
): (string | null)[] {
  const team = Array.from({ length: TEAM_SIZE }, (_, at) => (at === position ? subject : undefined));
  const fits = (entry: Entry<AnimalClass>): boolean =>
    team.filter((other) => other === entry).length < (entry.Class.species.maxPerTeam ?? TEAM_SIZE);
  for (let at = 0; at < TEAM_SIZE; at++) {
    team[at] ??= fits(subject) && random.chance(crowding, 4) ? subject : random.pick(pool.filter(fits));
  }
  return team.map((entry) => entry?.name ?? null);
}

function playBattle(game: Game): ReturnType<Trial["play"]> {
  let finding: Finding | undefined;
  game.on(({ type }) => {
    if (type === "turn-end") finding ??= brokenInvariant(game);
  });
  const replay = recordBattle(game);
  const { turns, result } = replay;
  const fault = auditEvents(replay);
  if (fault) {
    const advice = "Change an animal only through its methods.";
    finding ??= { kind: "broken-invariant", message: `Its record is not what happened: ${fault}. ${advice}` };
  }
  if (result.reason === "turn-limit") {
    finding ??= {
      kind: "endless",
      message: `HP was still changing at the limit of ${result.turns} turns. Does it heal or summon too much?`,
    };
  }
  return { record: JSON.stringify(turns), finding };
}

/** The engine keeps its own state sound, so what can break is an animal that shows something else. */
function brokenInvariant(game: Game): Finding | undefined {
  for (const team of game.teams) {
    for (let position = 0; position < TEAM_SIZE; position++) {
      const animal = team.at(position);
      if (!animal) continue;
      const fighter = fighterOf(animal);
      const key = (["hp", "maxHp", "isDead", "position", "name"] as const).find(
        (each) => animal[each] !== fighter[each],
      );
      if (!key) continue;
      const message = `${fighter.name}.${key} shows ${String(animal[key])} on turn ${game.turn}, but is ${String(fighter[key])}. Do not override it.`;
      return { kind: "broken-invariant", message };
    }
  }
  return undefined;
}
