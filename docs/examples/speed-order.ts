import { definePlugin, type Animal } from "@war/core";

/** Here the small are the quick. A game could as well read a field of its own animals. */
const speed = (animal: Animal): number => -animal.maxHp;

/** Both teams attack in every turn, fastest first. A tie goes to the team whose turn it is, and then by position. */
export default definePlugin({
  name: "speed-order",
  rules: {
    attackers: ({ team, enemies }) => [...team.living(), ...enemies.living()].sort((a, b) => speed(b) - speed(a)),
  },
});
