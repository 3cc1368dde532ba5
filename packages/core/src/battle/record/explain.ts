import { plural, printable } from "../../text.ts";
import type { BattleEvent, BattleEventMap } from "./events.ts";
import { namesIn, readReplay, type Replay } from "./replay.ts";
import { ReplayStepper } from "./stepper.ts";
import { formatBoard, formatResult, type FormatOptions } from "./transcript.ts";

/** A battle in words, piece by piece, for a viewer that shows them beside the events. */
export interface Narration {
  /** For each turn, a sentence for each of its events, or `""` for one that needs none. */
  readonly turns: readonly (readonly string[])[];
  /** Why the battle ended. */
  readonly ending: string;
}

/** Tells every blow in words, with the HP after each turn and the reason for the result. Final newline included. */
export function explainBattle(replay: Replay, options: FormatOptions = {}): string {
  const { turns, ending } = narrateBattle(replay);
  const names = namesIn(replay);
  const lines = replay.turns.flatMap((turn, index) => [
    `Turn ${turn.turn}: Player ${turn.team} attacks`,
    ...turn.events.flatMap(({ type }, at) => {
      const sentence = turns[index]?.[at];
      return sentence ? [(OPENERS.includes(type) ? "  " : "    ") + sentence] : [];
    }),
    ...formatBoard(turn, names).map((team, side) => `  Player ${side + 1}: ${team}`),
    "",
  ]);
  return [...lines, ending, formatResult(replay.result, options), ""].join("\n");
}

const OPENERS = ["strike", "guard", "held", "special-move", "status-tick"];

/** The sentences of {@link explainBattle}. An animal is named with its player and position: `Dog (P1:0)`. */
export function narrateBattle(replay: Replay): Narration {
  const stepper = new ReplayStepper(readReplay(replay));
  const who: Who = (instance) => {
    const animal = stepper.animal(instance);
    return animal ? `${animal.name} (P${animal.team}:${animal.position})` : "Something";
  };
  const turns = replay.turns.map(({ events }) =>
    events.map((event) => {
      stepper.apply(event);
      return printable(sentence(event, who));
    }),
  );
  return { turns, ending: printable(ending(replay)) };
}

type Who = (instance: number | null) => string;

function sentence(event: BattleEvent, who: Who): string {
  switch (event.type) {
    case "strike":
      return `${who(event.source)} hits ${who(event.target)} for ${event.damage}.`;
    case "damage":
      return damage(event, who);
    case "heal": {
      const healed = event.source === event.target || event.source === null ? "" : ` ${who(event.target)} by`;
      return `${who(event.source ?? event.target)} heals${healed} ${event.amount}, to ${event.hp} HP.`;
    }
    case "revive":
      return `${who(event.target)} revives with ${event.hp} HP.`;
    case "death":
      return `${who(event.target)} dies.`;
    case "special-move":
      return `Special move ${event.move}, by ${event.members.map(who).join(", ")}.`;
    case "guard":
      return `${who(event.source)} steps in front of ${who(event.target)}.`;
    case "held":
      return `${who(event.target)} is ${event.status} and cannot attack.`;
    case "stats":
      return `${who(event.target)} now has ${event.damage} damage and ${event.maxHp} max HP.`;
    case "summon":
      return `${who(event.source)} summons ${who(event.target)} with ${event.species.maxHp} HP.`;
    case "swap":
      return `${who(event.source)} swaps Player ${event.team}'s positions ${event.positions.join(" and ")}.`;
    case "status-added":
      return `${who(event.target)} is ${event.status}${event.turns === null ? "" : ` for ${plural(event.turns, "turn")}`}.`;
    case "status-tick":
      return `${who(event.target)} is still ${event.status}.`;
    case "status-removed":
      return `${who(event.target)} is no longer ${event.status}.`;
    default:
      return "";
  }
}

function damage(event: BattleEventMap["damage"], who: Who): string {
  const { source, target, cause, blocked } = event;
  const loss = `loses ${event.amount}, to ${event.hp} HP.`;
  const defence = blocked > 0 ? `The defence takes off ${blocked}. ` : "";
  if (source === target) return `${defence}${who(target)} hurts itself and ${loss}`;
  const openings = {
    attack: event.indefensible ? "It is indefensible. " : "",
    revenge: `${who(source)} takes revenge. `,
    "special-move": `From ${who(source)}: `,
    reaction: `${who(source)} reacts. `,
    status: "",
  };
  return `${Object.hasOwn(openings, cause) ? openings[cause] : ""}${defence}${who(target)} ${loss}`;
}

function ending({ result: { winner, reason, turns }, setup }: Replay): string {
  if (winner !== null) return `All of Player ${3 - winner}'s animals are dead after ${plural(turns, "turn")}.`;
  if (reason === "stalemate") return `Stalemate: no HP changed for ${plural(setup.stalemateTurns, "turn")} in a row.`;
  if (reason === "turn-limit") return `Both teams still stand at the limit of ${plural(turns, "turn")}.`;
  return `Both teams fell in the same turn, turn ${turns}.`;
}
