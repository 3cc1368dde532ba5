import type { BattleEvent } from "../../record/events.ts";

/** Where a battle's events go. */
export interface EventSink {
  emit(event: BattleEvent): void;
}

/** Keeps what a constructor does until its animal has been introduced. */
export class HeldEvents implements EventSink {
  private events: BattleEvent[] | undefined = undefined;

  emit(event: BattleEvent): void {
    (this.events ??= []).push(event);
  }

  passTo(sink: EventSink): void {
    for (const event of this.events ?? []) sink.emit(event);
  }
}
