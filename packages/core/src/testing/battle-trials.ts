import { breedOf } from "../battle/engine/classes/breed.ts";
import { fighterOf } from "../battle/engine/classes/link.ts";
import type { AnimalClass } from "../battle/plugin-api/animal.ts";
import type { Changes } from "../battle/plugin-api/changes.ts";
import { traitsOf } from "../battle/plugin-api/trait.ts";
import type { NamedSlot } from "../battle/engine/setup/setup.ts";
import { formatSlot } from "../battle/engine/setup/slot-text.ts";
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

interface Options {
  readonly battles: number;
  readonly seed: number;
  readonly firings: Firings;
}

/** The animal that a battle is about, and the traits that each of its kind has there. */
type Lead = readonly [Entry<AnimalClass>, Changes["traits"]];

/** An animal's battles go from its lowest level to its highest, so that a problem is shown at the first that has it. */
export function animalTrials(registry: Registry, animal: Entry<AnimalClass>, options: Options): Trial[] {
  if (!isAffordable(animal, registry)) return [];
  const levels = levelsOf(animal, registry);
  const leadOf = (index: number): Lead => [animal, levels[Math.floor((index * levels.length) / options.battles)]];
  return battleTrials(registry, animal.name, leadOf, options);
}

/** An item is held by each animal in turn that can take it. */
export function itemTrials(registry: Registry, { name }: Entry<AnimalClass>, options: Options): Trial[] {
  const holders = fieldable(registry).filter((each) => isAffordable(each, registry) && !breedOf(each.Class).kit.item);
  const leadOf = (index: number): Lead => [holders[index % holders.length] as Entry<AnimalClass>, { [name]: {} }];
  return holders.length > 0 ? battleTrials(registry, name, leadOf, options) : [];
}

function isAffordable(animal: Entry<AnimalClass>, { rules: { budget = Infinity } }: Registry): boolean {
  return costOf([animal]) <= budget;
}

/** No traits, and then those for each level up to 3, or to the last that has a knob of its own, such as `damageAt5`. */
function levelsOf({ Class }: Entry<AnimalClass>, { traits }: Registry): Changes["traits"][] {
  const [number, ...others] = Object.entries(traits.find(({ name }) => name === "Level")?.ranges ?? {});
  if (!number || others.length > 0) return [undefined];
  const [key, { min, max }] = number;
  const knobs = traitsOf(Class).flatMap(({ options }) => Object.keys(options));
  const top = Math.min(max, Math.max(3, ...knobs.map((knob) => Number(/At(\d\d?)$/.exec(knob)?.[1] ?? 0))));
  const levels: Changes["traits"][] = [undefined];
  for (let level = Math.max(2, min); level <= top; level++) levels.push({ Level: { [key]: level } });
  return levels;
}

/** Battles with their lead in each position of both teams in turn, among ever more of its own kind. */
function battleTrials(
  registry: Registry,
  subject: string,
  leadOf: (index: number) => Lead,
  { battles, seed, firings }: Options,
): Trial[] {
  const { teamSize } = registry.rules;
  const pool = fieldable(registry);
  return Array.from({ length: battles }, (_, index) => {
    const [lead, traits] = leadOf(index);
    const drawer = new TeamDrawer(pool, lead, registry.rules);
    const random = new Random(seed, index);
    const [slot, crowding] = [index % (2 * teamSize), Math.floor(index / (2 * teamSize)) % 4];
    const equip = (animal: string | null): NamedSlot => (traits && animal === lead.name ? { animal, traits } : animal);
    const teams = [0, teamSize].map((offset) => drawer.draw(slot - offset, crowding, random).map(equip));
    const setup = { teams, seed: random.int(1_000_000) };
    const command = `war battle ${asArguments(teams, registry)} --seed ${setup.seed}`;
    return { subject, command, play: () => playBattle(firings.watch(new Game({ registry, ...setup }))) };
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
function asArguments(teams: readonly NamedSlot[][], registry: Registry): string {
  if (teams.flat().includes(null)) return shellWord(JSON.stringify({ teams }));
  return teams.map((team) => team.map((slot) => shellWord(formatSlot(slot, registry))).join(",")).join(" vs ");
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
