import { fromSheet, toSheet } from "@war/abilities";
import { Game, line, Random, Registry, speciesOf, type BattleResult, type Plugin } from "@war/core";
import { Cards, LightBoard } from "@war/core/light";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { BATTLES, race, registry, teamSize, type Wins } from "./baseline.ts";
import { row, target } from "./measure.ts";
import type { SheetGame } from "./sheet-game.ts";

const SLICES = 20;
const ROSTER_BATTLES = 10_000;

/** The class engine on the baseline's own line-ups. */
export function engine(): void {
  console.log(`The class engine: ${BATTLES} battles, one thread, no listener`);
  const { baseline, rival } = race("new Game(…).run()", SLICES, (lineups) => {
    const team = (at: number): number[] => Array.from(lineups.subarray(at, at + teamSize));
    const setups = Array.from({ length: lineups.length / (2 * teamSize) }, (_, battle) => [
      team(2 * battle * teamSize),
      team((2 * battle + 1) * teamSize),
    ]);
    return () => countWins(setups, (teams) => new Game({ registry, teams }).run());
  });
  target("time, against the baseline", rival / baseline, "×", { atMost: 8 });
}

/** The class engine on a roster that the baseline cannot play, whose stock battles are then only a yardstick. */
export function engineWith(roster: Plugin, { rules = {}, isLight = false } = {}): number {
  console.log(
    `${isLight ? "The light board" : "The class engine"}: ${ROSTER_BATTLES} battles of ${roster.name}, one thread, no listener`,
  );
  const registry = new Registry().use(roster, { name: "rules", rules });
  const random = new Random(1);
  const cards = new Cards(registry, () => false);
  const board = new LightBoard(cards);
  const slice = (): (() => Wins) => {
    const setups = Array.from({ length: ROSTER_BATTLES / SLICES }, () => ({
      teams: [drawTeam(registry, random), drawTeam(registry, random)],
      seed: random.int(2 ** 30),
    }));
    const onClasses = ({ teams, seed }: (typeof setups)[number]): BattleResult =>
      new Game({ registry, teams, seed }).run();
    if (!isLight) return () => countWins(setups, onClasses);
    const lineups = setups.map((setup) => ({
      setup,
      lineup: setup.teams.flat().map((id) => cards.get(registry.animal(id).name)),
    }));
    return () => countWins(lineups, ({ setup, lineup }) => board.play(lineup, setup.seed) ?? onClasses(setup));
  };
  const { baseline, rival } = race(isLight ? "board.play(…)" : "new Game(…).run()", SLICES, slice, {
    sameBattles: false,
  });
  row("time, against the baseline", `${(rival / baseline).toFixed(2)}×`);
  return rival / baseline;
}

/** A sheet under `line`, and then 600 cards or more that are copies of its rows, which should cost no more. */
export function engineWithSheet({ path, budget }: SheetGame, isLight: boolean): void {
  const [text, rules] = [readFileSync(path, "utf8"), { ...line, budget }];
  const once = engineWith(fromSheet(text, { name: basename(path) }), { rules, isLight });
  const rows = toSheet(new Registry().use(fromSheet(text)))
    .trimEnd()
    .split("\n");
  const copies = Array.from({ length: Math.ceil(600 / (rows.length - 1)) - 1 }, (_, copy) =>
    rows.slice(1).map((row) => `No ${copy} ${row}`),
  );
  const many = engineWith(fromSheet([...rows, ...copies.flat()].join("\n"), { name: "its copies" }), {
    rules,
    isLight,
  });
  row("time, against the sheet itself", `${(many / once).toFixed(2)}×`);
}

/** Any animals are drawn until they make a legal team, so each such team is as likely as any other. */
export function drawTeam({ animals, rules: { teamSize, budget = Infinity } }: Registry, random: Random): number[] {
  const pool = animals.map(({ id, Class }) => ({ ...speciesOf(Class), id })).filter(({ summonOnly }) => !summonOnly);
  for (;;) {
    const team = Array.from({ length: teamSize }, () => random.pick(pool) as (typeof pool)[number]);
    const fits = team.every((each) => team.filter((other) => other === each).length <= (each.maxPerTeam ?? teamSize));
    if (fits && team.reduce((sum, { cost = 0 }) => sum + cost, 0) <= budget) return team.map(({ id }) => id);
  }
}

export function countWins<Setup>(setups: readonly Setup[], play: (setup: Setup) => BattleResult): Wins {
  const wins = { player1: 0, player2: 0, draws: 0 };
  for (const setup of setups) {
    const { winner } = play(setup);
    if (winner === null) wins.draws++;
    else if (winner === 1) wins.player1++;
    else wins.player2++;
  }
  return wins;
}
