import type { BattleEvent } from "../../record/events.ts";
import type { Battle } from "./battle.ts";

/** Where a battle's events go. */
export interface EventSink {
  emit(event: BattleEvent): void;
}

/** Keeps what a constructor does until its animal has been introduced. */
export class HeldEvents implements EventSink {
  private events: BattleEvent[] | undefined = undefined;
  private readonly battle: Battle;

  constructor(battle: Battle) {
    this.battle = battle;
  }

  emit(event: BattleEvent): void {
    (this.events ??= []).push(inContext(event, this.battle));
  }

  passTo(sink: EventSink): void {
    for (const event of this.events ?? []) sink.emit(event);
  }
}

export function withContext(battle: Battle, sink: EventSink): EventSink {
  return { emit: (event) => sink.emit(inContext(event, battle)) };
}

/** Adds the step in which an event happens, and the trait by which its source acts. */
function inContext(event: BattleEvent, { due, steps, fighters }: Battle): BattleEvent {
  const trait = "source" in event && event.source !== null && fighters[event.source]?.actingTrait;
  return due || trait
    ? { ...event, ...(due && { step: steps }), ...(trait && { trait: event.trait ?? trait }) }
    : event;
}
