import type { TeamNumber } from "../plugin-api/team.ts";
import type { BattleEvent, SpeciesSummary } from "./events.ts";
import type { Replay } from "./replay.ts";

/** An animal of a replay at one moment. */
export interface ReplayedAnimal extends SpeciesSummary {
  /** The number that stands for it in events. */
  readonly instance: number;
  /** Its team. */
  readonly team: TeamNumber;
  /** Where it stands, or last stood. */
  readonly position: number;
  /** 0 if it is dead. */
  readonly hp: number;
  /** Its max HP now. */
  readonly maxHp: number;
  /** Its damage now. Replays before format version 3 have it only once it has changed. */
  readonly damage?: number;
  /** The names of its statuses, oldest first. */
  readonly statuses: readonly string[];
}

/**
 * Follows a replay event by event, which is all it takes to show any plugin's battle. What it hands out never changes
 * afterwards, so a viewer can keep each moment.
 *
 * @example
 * ```ts
 * import { Game, Registry, ReplayStepper, recordBattle } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals);
 * const replay = recordBattle(new Game({ registry, teams: [[0, 2, 3, 0, 5], [1, 4, 5, 1, 2]] }));
 * const stepper = new ReplayStepper(replay);
 * for (const event of replay.turns[0]?.events ?? []) stepper.apply(event);
 * console.log(stepper.board.map((animal) => animal?.hp).join(" ")); // 30 25 19 30 28 20 30 26 20 21
 * ```
 */
export class ReplayStepper {
  /** How many positions each team has. */
  readonly teamSize: number;
  readonly #animals = new Map<number | null, ReplayedAnimal>();
  readonly #occupants: (number | null)[];

  /** Starts at the board before turn 1. */
  constructor({ animals, species, start }: Replay) {
    this.teamSize = start.occupants.length / 2;
    this.#occupants = [...start.occupants];
    for (const { instance, team, species: index } of animals) {
      const place = start.occupants.indexOf(instance);
      const summary = species[index];
      if (place >= 0 && summary) this.#enter(summary, instance, team, place % this.teamSize, start.hp[place]);
    }
  }

  /** Team 1's positions and then team 2's, with `undefined` for an empty one. */
  get board(): (ReplayedAnimal | undefined)[] {
    return this.#occupants.map((instance) => this.animal(instance));
  }

  /** An animal that has entered the battle, even if another has since taken its position. */
  animal(instance: number | null): ReplayedAnimal | undefined {
    return this.#animals.get(instance);
  }

  /** Moves on by the replay's next event. One that changes nothing, or is of an unknown kind, is passed over. */
  apply(event: BattleEvent): void {
    switch (event.type) {
      case "damage":
      case "heal":
      case "revive":
        return this.#change(event.target, () => ({ hp: event.hp }));
      case "stats":
        return this.#change(event.target, ({ hp }) => ({
          damage: event.damage,
          maxHp: event.maxHp,
          hp: event.hp ?? hp,
        }));
      case "status-added":
        return this.#change(event.target, ({ statuses }) => ({ statuses: [...statuses, event.status] }));
      case "status-removed":
        return this.#change(event.target, ({ statuses }) => ({
          statuses: statuses.filter((_, at) => at !== statuses.indexOf(event.status)),
        }));
      case "summon":
        if (event.pushesIn) this.#shift(event.team, event.position, 1);
        return this.#enter(event.species, event.target, event.team, event.position, event.hp);
      case "leave":
        return this.#shift(event.team, event.position + 1, -1);
      case "push-in":
        this.#shift(event.team, event.position, 1);
        return this.#move(event.target, event.team, event.position);
      case "swap": {
        const [a, b] = event.positions;
        const [first = null, second = null] = [a, b].map((at) => this.#occupants[this.#place(event.team, at)]);
        this.#move(first, event.team, b);
        this.#move(second, event.team, a);
      }
    }
  }

  #enter(species: SpeciesSummary, instance: number, team: TeamNumber, position: number, hp = species.maxHp): void {
    this.#animals.set(instance, { ...species, instance, team, position, hp, statuses: [] });
    this.#move(instance, team, position);
  }

  /** Moves everyone from a position on by one. */
  #shift(team: TeamNumber, from: number, by: 1 | -1): void {
    const line = this.#occupants.slice(this.#place(team, 0), this.#place(team, this.teamSize));
    for (let at = Math.min(from, from + by); at < this.teamSize; at++)
      this.#move(at - by < from ? null : (line[at - by] ?? null), team, at);
  }

  #move(instance: number | null, team: TeamNumber, position: number): void {
    this.#occupants[this.#place(team, position)] = instance;
    this.#change(instance, () => ({ position }));
  }

  #change(instance: number | null, change: (animal: ReplayedAnimal) => Partial<ReplayedAnimal>): void {
    const animal = this.animal(instance);
    if (animal) this.#animals.set(instance, { ...animal, ...change(animal) });
  }

  #place(team: TeamNumber, position: number): number {
    return (team - 1) * this.teamSize + position;
  }
}
