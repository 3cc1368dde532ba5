// Small games with dice, whose true odds are known.
import { Animal, Registry } from "@war/core";
import { Lab } from "@war/lab";

/** The first to move settles the battle: it wins with the chance of its share of both animals' luck. */
export const lucky = (name, luck) =>
  class extends Animal {
    static species = { name, maxHp: 1, damage: 0 };
    luck = luck;
    attack() {
      const enemy = this.enemies.at(0);
      (this.random.chance(this.luck, this.luck + enemy.luck) ? enemy : this).die();
    }
  };
export const LUCK = { Ace: 7, Deuce: 7, Trey: 3, Jinx: 1 };
export const chance = (a, b) => LUCK[a] / (LUCK[a] + LUCK[b]);
const animals = Object.entries(LUCK).map(([name, luck]) => lucky(name, luck));
export const registry = new Registry().use({ name: "dice", animals, rules: { teamSize: 1 } });
export const covers = ({ low, high }, truth) => Number(low <= truth && truth <= high);

// Rock, paper and scissors with dice: each wins a duel against the one before it this many times in 100.
const EDGES = [60, 70, 80];
const chanceOf = (a, b) => (a === b ? 50 : (a + 2) % 3 === b ? EDGES[a] : 100 - EDGES[b]);
const hands = ["Rock", "Paper", "Scissors"].map(
  (name, hand) =>
    class extends Animal {
      static species = { name, maxHp: 1, damage: 0 };
      hand = hand;
      attack() {
        const enemy = this.enemies.at(0);
        (this.random.chance(chanceOf(hand, enemy.hand), 100) ? enemy : this).die();
      }
    },
);
export const duellists = new Lab(new Registry().use({ name: "hands", animals: hands, rules: { teamSize: 1 } }));

export function trueExploitability({ strategy }) {
  const index = (name) => hands.findIndex(({ species }) => species.name === name);
  const score = (hand) =>
    strategy.reduce((sum, { team, probability }) => sum + probability * chanceOf(hand, index(team[0])), 0);
  return Math.max(...[0, 1, 2].map(score)) / 100 - 0.5;
}
