import { fighterOf } from "../battle/engine/classes/link.ts";
import type { AnimalClass } from "../battle/plugin-api/animal.ts";
import { Game } from "../battle/engine/game.ts";
import { auditEvents } from "../battle/record/audit.ts";
import { recordBattle } from "../battle/record/record-battle.ts";
import { DEFAULT_RULES } from "../battle/plugin-api/rules.ts";
import type { Entry } from "../catalog.ts";
import { Random } from "../random.ts";
import type { Registry } from "../registry.ts";
import { costOf, TeamDrawer } from "./draw-team.ts";
import type { Firings } from "./firings.ts";
import { fieldable } from "./subjects.ts";
import { shellWord, type Finding, type Trial, type Warning } from "./trial.ts";

/** How far back to look for what kept a battle going. */
const LAST_TURNS = 20;
const HP_EVENTS: readonly string[] = ["damage", "heal", "revive", "summon"];

/** Battles with one animal in each position of both teams in turn, among ever more of its own kind. */
export function battleTrials(
  registry: Registry,
  subject: Entry<AnimalClass>,
  { battles, seed, firings }: { battles: number; seed: number; firings: Firings },
): Trial[] {
  const { teamSize, budget = Infinity } = registry.rules;
  if (costOf([subject]) > budget) return [];
  const drawer = new TeamDrawer(fieldable(registry), subject, registry.rules);
  return Array.from({ length: battles }, (_, index) => {
    const random = new Random(seed, index);
    const [slot, crowding] = [index % (2 * teamSize), Math.floor(index / (2 * teamSize)) % 4];
    const teams = [0, teamSize].map((offset) => drawer.draw(slot - offset, crowding, random));
    const setup = { teams, seed: random.int(1_000_000) };
    const command = `war battle ${asArguments(teams)} --seed ${setup.seed}`;
    return { subject: subject.name, command, play: () => playBattle(firings.watch(new Game({ registry, ...setup }))) };
  });
}

/** A warning if no full team can afford the animal. Its command is less the plugin's flags. */
export function budgetWarnings(registry: Registry, subject: Entry<AnimalClass>): Warning[] {
  const { budget = Infinity } = registry.rules;
  const { leastCost } = new TeamDrawer(fieldable(registry), subject, registry.rules);
  if (leastCost <= budget) return [];
  const message = `The cheapest full team with it costs ${leastCost}, which is over the budget of ${budget}.`;
  return [{ kind: "over-budget", subject: subject.name, message, command: "war list" }];
}

/** Only a setup can say that a position is empty. */
function asArguments(teams: readonly (string | null)[][]): string {
  if (teams.flat().includes(null)) return shellWord(JSON.stringify({ teams }));
  return teams.map((team) => team.map((name) => shellWord(name ?? "")).join(",")).join(" vs ");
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
  // A game that lowers the limit means some battles to end there.
  if (result.reason === "turn-limit" && result.turns >= DEFAULT_RULES.maxTurns) {
    const changesHp = turns
      .slice(-LAST_TURNS)
      .some(({ events }) => events.some(({ type }) => HP_EVENTS.includes(type)));
    const message = changesHp
      ? `HP was still changing at the limit of ${result.turns} turns. Does it heal or summon too much?`
      : `The battle reached the limit of ${result.turns} turns, with no damage in the last ${LAST_TURNS}. Does it stun, shield or boost for ever?`;
    finding ??= { kind: "endless", message };
  }
  return { record: JSON.stringify(turns), finding };
}

/** The engine keeps its own state sound, so what can break is an animal that shows something else. */
function brokenInvariant(game: Game): Finding | undefined {
  for (const team of game.teams) {
    for (let position = 0; position < team.size; position++) {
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
