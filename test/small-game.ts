// A sheet game with items and short teams, small enough for every question to be quick.
import { folder, war } from "./cli.ts";

export const CARDS = "Name,Damage,HP\nAnt,2,3\nBee,4,2\nCow,2,9\nDoe,3,5\nElk,3,7\n";

export const RULES = `import { defineAbility } from "@war/abilities";
import { defineTrait, line } from "@war/core";
const Level = defineTrait({
  name: "Level",
  ranges: { level: { min: 1, max: 3 } },
  describe: () => "starts stronger",
  reactions: ({ level }) => ({ onBattleStart: (animal) => animal.changeStats({ damage: level, hp: level }) }),
});
const traits = [Level, defineAbility("Honey", "At the start, give itself +3 HP.")];
export default { name: "rules", standalone: true, rules: { ...line, teamSize: 3, minTeamSize: 2 }, traits };
`;

/** Runs a command on the game, in a folder with these other files. `diff` is given its sheets. */
export function play(command, files = {}, input = "") {
  const sheet = /^diff \S+\.csv/.test(command) ? "" : " --plugin cards.csv";
  const cwd = folder({ "cards.csv": CARDS, "rules.ts": RULES, ...files });
  return war(`${command}${sheet} --plugin ./rules.ts${command.startsWith("battle") ? "" : " --threads 1"}`, {
    cwd,
    input,
  });
}
