import { printable, WarError, type Arena, type Direction, type SavedArena } from "@war/core";
import { guardOf, type Guard } from "../arena/guard.ts";
import { History } from "../arena/history.ts";
import { play } from "../arena/play.ts";
import { SaveFile } from "../arena/save-file.ts";
import { loadScenario } from "../arena/scenario.ts";
import { Screen } from "../arena/screen.ts";
import { Script } from "../arena/script.ts";
import { report } from "../io/failure.ts";
import { onInterrupt } from "../io/interrupt.ts";
import { note, print, printJson, stdin, stdout } from "../io/output.ts";
import { exit } from "../io/process.ts";
import { loadRegistry, type PluginFlags } from "../registry.ts";

interface ArenaFlags extends PluginFlags {
  readonly moves?: string;
  readonly bot?: readonly string[];
  readonly cycles?: number;
  readonly dump?: boolean;
  readonly json?: boolean;
  readonly save?: string;
  readonly seed?: number;
}

export async function arena(path: string | undefined, flags: ArenaFlags): Promise<void> {
  const registry = await loadRegistry(flags);
  const isInteractive = stdin.isTTY && stdout.isTTY && flags.moves === undefined && !flags.json;
  const game = await loadScenario(path, registry, flags.seed);
  const bots = botArmies(game, flags.bot ?? []);
  const file = new SaveFile(flags.save, path);
  const history = flags.save === undefined ? undefined : new History(game, registry);

  // With nothing to save or to restore, a signal may kill the command outright, and a move may take as long as it likes.
  const mustTidyUp = history !== undefined || isInteractive;
  const guard: Guard = mustTidyUp ? guardOf(game) : (task) => task();
  if (mustTidyUp) onInterrupt(exit);
  if (history) saveOnAnyExit(file, () => guard(() => history.lastWhole().toJSON()), game.moves);

  if (game.winner !== null) note(`This game is over: ${printable(game.winner)} won.`);
  const frontEnd = isInteractive ? new Screen(game, file, bots, guard) : new Script(flags.moves, flags.json ?? false);
  const move = (to: Direction): void => (history ?? game).move(to);
  let isUndecided: boolean;
  try {
    isUndecided = await play({ game, frontEnd, bots, cycles: flags.cycles, move, guard });
  } finally {
    await frontEnd.close();
  }
  if (isUndecided) note(`The bots stop undecided after ${game.cycles} cycles. --cycles sets another limit.`);
  if (!flags.dump) return;
  const dump = guard(() => game.dump());
  await (flags.json ? printJson({ type: "dump", lines: dump.split("\n") }) : print(`${dump}\n`));
}

function botArmies(game: Arena, wanted: readonly string[]): Set<string> {
  const armies = [...new Set(game.players.map(({ army }) => army))];
  const find = (name: string): string[] => {
    const army =
      armies.find((each) => each === name) ?? armies.find((each) => each.toLowerCase() === name.toLowerCase());
    if (army !== undefined) return [army];
    const problem = printable(`There is no army "${name}" for --bot. The armies are: ${armies.join(", ")}.`);
    if (game.moves === 0) throw new WarError("invalid-argument", problem);
    // In a saved game it may have fallen, and the same command should still go on with it.
    note(problem);
    return [];
  };
  return new Set(wanted.flatMap(find));
}

function saveOnAnyExit(file: SaveFile, lastWhole: () => SavedArena, movesAtStart: number): void {
  process.on("exit", () => {
    try {
      const game = lastWhole();
      const remark =
        game.moves === movesAtStart && file.holdsOtherGame
          ? "No move was made, so the game in the --save file is left as it is."
          : file.write(game).remark;
      if (remark) note(remark);
    } catch (error) {
      report(error);
    }
  });
}
