// Tiny battles for tests. A team is written "Dog Bat:3 - Cat": a name, a name with its HP, or an empty position.
import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { Animal, Game, Registry, WarError } from "@war/core";
import { expect } from "vitest";

/** An animal class with these numbers, to extend with an override or two. */
export function beast(name, maxHp = 50, damage = 0, ...traits) {
  return class extends Animal.with(...traits) {
    static species = { name, maxHp, damage };
  };
}

/** Stands there and takes it. */
export const Post = class extends beast("Post") {
  targets() {
    return [];
  }
};

export const base = new Registry().use(animals).register(Post);
export const withBonus = base.clone().use(bonus);

function team(slots) {
  const list =
    typeof slots !== "string"
      ? slots
      : slots.split(" ").map((word) => {
          const [animal, hp] = word.split(":");
          return word === "-" ? null : hp ? { animal, hp: Number(hp) } : animal;
        });
  return [...list, null, null, null, null].slice(0, 5);
}

export function game(first, second, options = {}) {
  return new Game({ registry: base, teams: [team(first), team(second)], ...options });
}

/** The HPs as "30 - 0 | 25", with empty positions at the end left out. */
export function hp(battle) {
  const row = (side) => [0, 1, 2, 3, 4].map((position) => side.at(position)?.hp ?? "-").join(" ");
  return battle.teams.map((side) => row(side).replace(/( -)+$/, "")).join(" | ");
}

/** The HPs after `turns` turns, by default one. */
export function after(first, second, { turns = 1, ...options } = {}) {
  const battle = game(first, second, options);
  for (let turn = 0; turn < turns; turn++) battle.playTurn();
  return hp(battle);
}

/** The events of the next turns, of one type or of all. */
export function eventsOf(battle, type, turns = 1) {
  const events = [];
  const stop = battle.on((event) => events.push(event));
  for (let turn = 0; turn < turns; turn++) battle.playTurn();
  stop();
  return events.filter((event) => !type || event.type === type);
}

/** The WarError that `task` throws. */
export function refusal(task) {
  try {
    task();
  } catch (error) {
    expect(error).toBeInstanceOf(WarError);
    return error;
  }
  throw new Error("Nothing was refused.");
}
