// The rules of hedgerow.csv. Use both: --plugin hedgerow.csv --plugin hedgerow.ts
import { defineAbility } from "@war/abilities";
import { definePlugin, defineTrait, line } from "@war/core";

// Items and levels are traits that no animal is born with. A line-up adds them: Hare+Acorn, or Hare+Level:2.
const Acorn = defineAbility("Acorn", "At the start, give itself +3 HP.");
const Thorn = defineAbility("Thorn", "On death, deal 3 damage to the first enemy.");

const Level = defineTrait<{ level: number }>({
  name: "Level",
  ranges: { level: { min: 1, max: 3 } },
  describe: ({ level }) => `starts with +${level - 1} damage and +${2 * (level - 1)} HP`,
  reactions: ({ level }) => ({
    onBattleStart: (animal) => animal.changeStats({ damage: level - 1, hp: 2 * (level - 1) }),
  }),
});

export default definePlugin({
  name: "hedgerow",
  standalone: true,
  rules: { ...line, minTeamSize: 3, budget: 16 },
  traits: [Acorn, Thorn, Level],
});
