// Tiny battles under `line`. A team is a list of slots, from the front.
import { Game, line } from "@war/core";
import { beast, withBonus } from "./battle.ts";

export const lineRules = withBonus.clone().use({ name: "line", rules: { ...line, minTeamSize: 1 } });

export function lineGame(first, second, options = {}) {
  return new Game({ registry: lineRules, teams: [first, second], ...options });
}

/** An animal written "Name 2/3", as damage and HP, with these methods. `super` works in them. */
export function card(text, methods = {}, ...traits) {
  const [name, damage, maxHp] = text.split(/[ /]/);
  const Base = beast(name, Number(maxHp), Number(damage), ...traits);
  class Card extends Base {}
  Object.assign(Card.prototype, Object.setPrototypeOf(methods, Base.prototype));
  return Card;
}

/** Both teams as "Ant 1/2, Bee 3/1 | Ox 2/5". */
export function board(game) {
  const show = ({ name, damage, hp }) => `${name} ${damage}/${hp}`;
  return game.teams.map((team) => team.living().map(show).join(", ")).join(" | ");
}

/** The board after some turns, by default one. */
export function boardAfter(first, second, { turns = 1, ...options } = {}) {
  const game = lineGame(first, second, options);
  for (let turn = 0; turn < turns; turn++) game.playTurn();
  return board(game);
}
