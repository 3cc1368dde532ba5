import { show } from "../../../text.ts";
import type { Rules } from "../../plugin-api/rules.ts";
import type { Battle } from "../board/battle.ts";
import { Action } from "../calls/action.ts";
import { refusePromise } from "../calls/names.ts";
import { Controls, misuse } from "./controls.ts";
import type { EventSink } from "../board/held-events.ts";
import { noteWhetherCoinMattered } from "./seats.ts";

/** Returns a function that plays a battle's next turn by the game's own rule: up to its next `yield`. */
export function ownTurns(rule: NonNullable<Rules["turns"]>): (battle: Battle) => void {
  let turns: Iterator<unknown> | undefined;
  return (battle) => {
    const { chain, events } = battle;
    // The rule may say whose turn it is, so the turn is opened only by the first thing that happens in it.
    const opener = (battle.events = events && opening(battle, events));
    const mark = chain.enter(Action.Turns, -1);
    turns ??= start(rule, battle);
    if (turns.next().done)
      throw misuse("It returned. It must yield after every turn, in a loop: the engine ends the battle.");
    if (battle.due !== undefined) throw misuse("It went on after a step had failed.");
    chain.leave(mark);
    if (battle.events === opener) battle.events = events;
    battle.openTurn(null);
    noteWhetherCoinMattered(battle);
  };
}

function start(rule: NonNullable<Rules["turns"]>, battle: Battle): Iterator<unknown> {
  const turns: unknown = rule(new Controls(battle));
  refusePromise(battle.chain, turns);
  if (typeof turns === "object" && turns !== null && Symbol.iterator in turns && "next" in turns)
    return turns as Iterator<unknown>;
  throw misuse(`It must be a generator, as in "*turns(battle) { … }", and not async, but it returned ${show(turns)}.`);
}

function opening(battle: Battle, events: EventSink): EventSink {
  return {
    emit(event) {
      battle.openTurn(null);
      events.emit(event);
    },
  };
}
