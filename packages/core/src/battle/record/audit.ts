// Whether the parts of a replay agree with each other. Each function gives the first place where they do not.
import type { BattleEvent } from "./events.ts";
import type { Replay } from "./replay.ts";
import { ReplayStepper, type ReplayedAnimal } from "./stepper.ts";

/** The turns are all there, and the result is what the last one left. */
export function auditTurns({ turns, result }: Replay): string | undefined {
  const stray = turns.findIndex(({ turn }, index) => turn !== index + 1);
  if (stray >= 0) return `turns[${stray}] is not turn ${stray + 1}`;
  if (result.turns !== turns.length) return `result.turns is ${result.turns}, but it has ${turns.length}`;
  const hp = turns.at(-1)?.hp ?? [];
  const [first, second] = [hp.slice(0, hp.length / 2), hp.slice(hp.length / 2)].map((team) => team.some(Boolean));
  const winner = first === second ? null : first ? 1 : 2;
  const fits = result.winner === winner && (result.reason === "elimination") !== (first && second);
  return fits ? undefined : "result does not fit the board of the last turn";
}

/** Following the events from the start gives the board after every turn. */
export function auditEvents(replay: Replay): string | undefined {
  const stepper = new ReplayStepper(replay);
  for (const [index, { events, occupants, hp }] of replay.turns.entries()) {
    for (const [at, event] of events.entries()) {
      if (!follows(event, stepper)) return `turns[${index}].events[${at}] does not follow from the events before it`;
      stepper.apply(event);
    }
    const place = stepper.board.findIndex(
      (animal, at) => (animal?.instance ?? null) !== occupants[at] || (animal?.hp ?? 0) !== hp[at],
    );
    if (place >= 0) return `the events of turns[${index}] do not add up to its occupants[${place}] and hp[${place}]`;
  }
  return undefined;
}

function follows(event: BattleEvent, stepper: ReplayStepper): boolean {
  const target = (instance: number, holds: (animal: ReplayedAnimal) => boolean): boolean => {
    const animal = stepper.animal(instance);
    return animal !== undefined && holds(animal);
  };
  switch (event.type) {
    case "damage":
      return target(event.target, ({ hp }) => hp - event.amount === event.hp);
    case "heal":
    case "revive":
      return target(event.target, ({ hp, maxHp }) => hp + event.amount === event.hp && event.hp <= maxHp);
    case "death":
      return target(event.target, ({ hp }) => hp === 0);
    case "stats":
      return target(
        event.target,
        ({ hp }) => hp + (event.amount ?? 0) === (event.hp ?? hp) && (event.hp ?? hp) <= event.maxHp,
      );
    case "leave":
      return stepper.board[(event.team - 1) * stepper.teamSize + event.position]?.instance === event.target;
    case "push-in":
      return target(event.target, (animal) => !stepper.board.includes(animal));
    case "status-added":
      return target(event.target, () => true);
    case "summon":
      return stepper.animal(event.target) === undefined;
    default:
      return true;
  }
}
