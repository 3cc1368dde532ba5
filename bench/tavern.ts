import { fromSheet, tavern } from "@war/abilities";
import { Game, Random, Registry, type ChangedSlot } from "@war/core";
import { Cards, LightBoard } from "@war/core/light";
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { baselineTime } from "./baseline.ts";
import { countWins, drawTeam } from "./engine.ts";
import { row, target, timed } from "./measure.ts";

type Teams = (string | ChangedSlot<string>)[][];

const INN = fileURLToPath(new URL("rosters/inn.csv", import.meta.url));
const RULES = { ...tavern, teamSize: 7, minTeamSize: 1 };
const [BOARDS, ROLLS, ROUNDS] = [100, 50, 7];

/** The same battles on the light board and on the class engine. With no file of boards, they are random full teams. */
export async function tavernBoards(sheet = INN, file?: string): Promise<void> {
  const registry = new Registry().use(fromSheet(readFileSync(sheet, "utf8")), { name: "rules", rules: RULES });
  const cards = new Cards(registry, () => false);
  const board = new LightBoard(cards);
  const heats = (file === undefined ? drawBoards(registry) : readBoards(file)).map((teams) => {
    const lineup = teams.flatMap((team) =>
      Array.from({ length: RULES.teamSize }, (_, at) => {
        const slot = team[at];
        return slot === undefined ? null : typeof slot === "string" ? cards.get(slot) : cards.get(slot.animal, slot);
      }),
    );
    return { teams, lineup, classes: Infinity, light: Infinity };
  });
  console.log(`The tavern: ${heats.length} boards of ${sheet}, ${ROLLS} battles each, one thread, no listener`);

  // The two take turns, board by board, and each board keeps its best times.
  const seeds = Array.from({ length: ROLLS }, (_, seed) => seed);
  for (let round = 0; round < ROUNDS; round++)
    for (const heat of heats) {
      const { teams, lineup } = heat;
      const onClasses = (seed: number): ReturnType<Game["run"]> => new Game({ registry, teams, seed }).run();
      const classes = await timed(() => countWins(seeds, onClasses));
      const light = await timed(() => countWins(seeds, (seed) => board.play(lineup, seed) ?? onClasses(seed)));
      deepStrictEqual(light.value, classes.value);
      heat.classes = Math.min(heat.classes, classes.seconds);
      heat.light = Math.min(heat.light, light.seconds);
    }

  const nsOn = (engine: "classes" | "light"): number =>
    (1e9 * heats.reduce((seconds, heat) => seconds + heat[engine], 0)) / heats.length / ROLLS;
  const [baseline, classes, light] = [baselineTime(), nsOn("classes"), nsOn("light")];
  row("baseline.c", `${baseline.toFixed(0)} ns`);
  row("new Game(…).run()", `${classes.toFixed(0)} ns`, `${(classes / baseline).toFixed(2)}× the baseline`);
  row("board.play(…)", `${light.toFixed(0)} ns`, `${(light / baseline).toFixed(2)}× the baseline`);
  const left = heats.flatMap(({ lineup }) => seeds.filter((seed) => !board.play(lineup, seed)));
  row("battles left to the class engine", String(left.length));
  target("speed, against the class engine", classes / light, "×", { atLeast: 6 });
}

function drawBoards(registry: Registry): Teams[] {
  const random = new Random(1);
  const team = (): string[] => drawTeam(registry, random).map((id) => registry.animal(id).name);
  return Array.from({ length: BOARDS }, () => [team(), team()]);
}

function readBoards(file: string): Teams[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((text) => (JSON.parse(text) as { teams: Teams }).teams);
}
