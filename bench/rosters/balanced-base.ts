// Numbers for the nine animals under which the equilibrium has about 80 teams, which makes it hard to find.
import { definePlugin } from "@war/core";

export default definePlugin({
  name: "balanced-base",
  patch: {
    Dog: { maxHp: 46, damage: 6 },
    Cat: { maxHp: 29, damage: 7 },
    Hawk: { maxHp: 17, damage: 4 },
    Shark: { maxHp: 19, damage: 6 },
    Turtle: { maxHp: 25 },
    ArmyAnt: { maxHp: 20 },
    ArmyAntQueen: { maxHp: 37 },
    Dragon: { maxHp: 14, damage: 3 },
  },
});
