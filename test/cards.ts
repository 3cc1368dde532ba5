// Tiny battles between cards. Teams are written "*1/5, 0/9 Mech +Bubble | Pup +Level:2": damage and HP or a name, then
// tags, then traits. A star has the ability, two stars have the second of a list, and a dash is an empty position.
import { Ability, Bubble, fromSheet, tavern } from "@war/abilities";
import { defineAnimal, defineItem, Game, line, parseTrait, Registry } from "@war/core";
import { board } from "./line.ts";

const animals = [
  defineAnimal({ name: "Pup", damage: 0, maxHp: 2, tier: 1, tags: ["Beast"] }),
  defineAnimal({ name: "Fox", damage: 0, maxHp: 3, tier: 2, tags: ["Beast"] }),
  defineAnimal({ name: "Cog", damage: 0, maxHp: 4, tier: 2, tags: ["Mech"] }),
];

export const sheet = fromSheet("Name,Damage,HP,Tags,Summon only\nChick,0,1,Beast,yes");

export const items = [
  defineItem({ name: "Meat" }, Ability("It deals 4 more damage.")),
  defineItem({ name: "Melon" }, Ability("It takes 20 less damage, once.")),
  defineItem({ name: "Honey" }, Ability("On death, summon a Chick in its place.")),
  defineItem({ name: "Drum" }, Ability("While it lives, the ally behind has +2 damage.")),
  defineItem({ name: "Soap" }, Bubble()),
];

export const registries = Object.fromEntries(
  Object.entries({ line, tavern, fixed: {} }).map(([name, rules]) => [
    name,
    new Registry().use({ name, rules: { ...rules, minTeamSize: 1 }, animals, items }, sheet),
  ]),
);

/** An animal written "2/3 Beast", as damage, HP and tags. */
export function animal(text, ability = "", name = "X") {
  const [damage, maxHp, ...tags] = text.split(/[ /]/);
  return defineAnimal({ name, damage: +damage, maxHp: +maxHp, tags }, ...(ability ? [Ability(ability)] : []));
}

export function setUp(abilities, teams, { seed = 1, under = "line", registry = registries[under] } = {}) {
  const slot = (text) => {
    if (text === "-") return null;
    const [starred, ...traits] = text.split(" +");
    const body = starred.replace(/^\*+/, "");
    const ability = ["", abilities].flat()[starred.length - body.length];
    const uses = traits.map((trait) => parseTrait(trait, registry.traits));
    return {
      animal: /^\d/.test(body) ? animal(body, ability) : body,
      traits: Object.fromEntries(uses.map(({ trait, options }) => [trait.name, options])),
    };
  };
  const team = (text) => [...text.split(", ").map(slot), null, null, null, null].slice(0, 5);
  return new Game({ registry, teams: teams.split(" | ").map(team), seed });
}

export function play(abilities, teams, { turns = 1, ...options } = {}) {
  const battle = setUp(abilities, teams, options);
  for (let turn = 0; turn < turns; turn++) battle.playTurn();
  return battle;
}

export const result = (...given) => board(play(...given)).replaceAll("X ", "");

/** Every board that 40 seeds give. */
export const outcomes = (abilities, teams, options) =>
  [...new Set(Array.from({ length: 40 }, (_, seed) => result(abilities, teams, { ...options, seed })))].sort();
