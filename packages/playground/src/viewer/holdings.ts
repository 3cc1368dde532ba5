import type { BattleEvent, Replay, ReplayedAnimal, ReplayStepper, SpeciesSummary } from "@war/core";

/** How a replay tells of the ready-made trait. A game's own Level has words of its own. */
export const LEVEL_LINE = /^Level: is of level (\d+)$/;

/** "Lv 2", if a card is of a level above the first. */
export function levelOf({ abilities = [] }: SpeciesSummary, inSlot?: unknown): string[] {
  const level = Number(abilities.map((line) => LEVEL_LINE.exec(line)?.[1]).find(Boolean) ?? inSlot);
  return level > 1 ? [`Lv ${level}`] : [];
}

/** Follows each animal's level, item and keywords through a replay. */
export class Holdings {
  readonly #replay: Replay;
  readonly #stepper: ReplayStepper;
  readonly #changed = new Map<number, readonly string[]>();

  constructor(replay: Replay, stepper: ReplayStepper) {
    this.#stepper = stepper;
    this.#replay = replay;
  }

  /** Its level, and then the rest from the latest back, which puts an item before the card's own keywords. */
  of(animal: ReplayedAnimal): string[] {
    const level = (this.#inSlot(animal).Level as { level?: unknown } | undefined)?.level;
    return [...levelOf(animal, level), ...this.#traits(animal).toReversed()];
  }

  apply(event: BattleEvent): void {
    if (event.type !== "trait-given" && event.type !== "trait-lost") return;
    const animal = this.#stepper.animal(event.target);
    const others = animal ? this.#traits(animal).filter((name) => name !== event.name) : [];
    this.#changed.set(event.target, event.type === "trait-given" ? [...others, event.name] : others);
  }

  /** Animal War's animals are made of traits, too many for a tile, so outside a line only a slot's are shown. */
  #traits(animal: ReplayedAnimal): readonly string[] {
    const atFirst = this.#replay.closeRanks
      ? (animal.abilities ?? []).flatMap((line) => /^[^:,.]+(?=: )/.exec(line)?.[0] ?? [])
      : Object.keys(this.#inSlot(animal));
    return this.#changed.get(animal.instance) ?? atFirst.filter((name) => name !== "Level");
  }

  #inSlot({ instance }: ReplayedAnimal): Readonly<Record<string, object>> {
    const slot = this.#replay.setup.teams.flat()[instance];
    return (typeof slot === "object" ? slot?.traits : undefined) ?? {};
  }
}
