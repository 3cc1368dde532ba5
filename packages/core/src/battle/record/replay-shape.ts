// What each field of a stored replay must be. Fields and kinds of event that are not listed are ignored.
import { isList, isRecord, isWhole } from "../../checks.ts";
import { anyOf, either, listOf, object, optional, test, text, wholeIn, type Shape } from "../../shape.ts";
import { MAX_TEAM_SIZE, TEAM_SIZE } from "../plugin-api/team.ts";
import type { BattleEventMap } from "./events.ts";

const count = wholeIn(0);
const team = wholeIn(1, 2);
const nothing = anyOf(null);
const species = object({
  name: text,
  maxHp: wholeIn(1),
  damage: optional(count),
  abilities: optional(listOf(text)),
  emoji: optional(text),
});
const signed = wholeIn(-Infinity);
const flag = optional(anyOf(true, false));
const modifiers = optional(listOf(object({ by: text, status: optional(text), trait: optional(text), change: signed })));

/** The shape of a stored setup, whose first team tells how many positions every team must have. */
export function setupShape(setup: unknown): { readonly shape: Shape; readonly teamSize: number } {
  const [first] = isRecord(setup) && isList(setup.teams) ? setup.teams : [];
  const teamSize = isList(first) && isWhole(first.length, 1, MAX_TEAM_SIZE) ? first.length : TEAM_SIZE;
  const slot = either(text, either(object({ animal: text }), nothing));
  const shape = object({
    teams: listOf(listOf(slot, teamSize), 2),
    seed: count,
    maxTurns: wholeIn(1),
    stalemateTurns: wholeIn(1),
    reseeds: optional(listOf(object({ turn: count, seed: count }))),
  });
  return { shape, teamSize };
}

/** The shape of a replay. It reads the replay's own lists, to check references. */
export function replayShape(json: Record<string, unknown>): Shape {
  const { shape: setup, teamSize } = setupShape(json.setup);
  const listed = (key: string): readonly unknown[] => (isList(json[key]) ? json[key] : []);
  const instances = new Set(listed("animals").map((each) => isRecord(each) && each.instance));
  const animal = test("one of its animals", (value) => isWhole(value) && instances.has(value));
  const source = either(animal, nothing);
  const position = wholeIn(0, teamSize - 1);
  const deed = { source, target: animal };
  const hpChange = { ...deed, cause: text, amount: count, hp: count };
  const status = { ...deed, status: text };
  const events: Record<Exclude<keyof BattleEventMap, "turn-start" | "turn-end" | "end">, Record<string, Shape>> = {
    attack: { source: animal },
    held: { target: animal, status: text },
    guard: deed,
    strike: { ...deed, damage: count, modifiers },
    unharmed: deed,
    damage: { ...hpChange, blocked: count, indefensible: anyOf(true, false), modifiers, agent: optional(animal) },
    heal: hpChange,
    revive: hpChange,
    death: deed,
    "special-move": { move: text, team, members: listOf(animal) },
    stats: {
      ...deed,
      damage: count,
      maxHp: wholeIn(1),
      change: optional(object({ damage: signed, maxHp: signed })),
      amount: optional(signed),
      hp: optional(count),
      aura: flag,
      ends: flag,
    },
    summon: { ...deed, team, position, species, hp: optional(wholeIn(1)), pushesIn: flag },
    leave: { target: animal, team, position },
    "push-in": { ...deed, team, position },
    announce: { source: animal, text },
    swap: { source, team, positions: listOf(position, 2) },
    "status-added": { ...status, turns: either(wholeIn(1), nothing) },
    "trait-given": { ...deed, name: text },
    "trait-lost": { ...deed, name: text },
    "status-tick": status,
    "status-removed": status,
  };
  const byType = new Map<unknown, Shape>(
    Object.entries(events).map(([type, fields]) => [
      type,
      object({ ...fields, step: optional(count), trait: optional(text) }),
    ]),
  );
  const unknown = object({ type: text });
  const event: Shape = (value) => ((isRecord(value) && byType.get(value.type)) || unknown)(value);
  const board = { occupants: listOf(source, 2 * teamSize), hp: listOf(count, 2 * teamSize) };
  return object({
    rulesVersion: optional(wholeIn(1)),
    plugins: optional(listOf(text)),
    closeRanks: flag,
    setup,
    species: listOf(species),
    animals: listOf(object({ instance: count, species: wholeIn(0, listed("species").length - 1), team })),
    start: object(board),
    turns: listOf(object({ turn: wholeIn(1), team: either(team, nothing), events: listOf(event), ...board })),
    result: object({
      winner: either(team, nothing),
      reason: anyOf("elimination", "stalemate", "turn-limit"),
      turns: wholeIn(1),
    }),
  });
}
