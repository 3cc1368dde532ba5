import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { offerBonus } from "./bonus-hint.ts";
import { report } from "./io/failure.ts";
import { checkOutputs } from "./io/output-flags.ts";
import { setStreams, stderr, stdout, type Streams } from "./io/output.ts";
import { declareLab } from "./lab/declare.ts";
import {
  collect,
  columnsOption,
  examples,
  lazy,
  pluginOption,
  pluginOptions,
  seedOption,
  wholeNumber,
} from "./options.ts";

/** Runs the command, and leaves its status in `process.exitCode`. A process can run only one at a time. */
export async function run(args: readonly string[], streams: Streams): Promise<void> {
  setStreams(streams);
  offerBonus(true);
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander has printed its own message, or the help.
    if (error instanceof CommanderError) process.exitCode ||= error.exitCode === 0 ? 0 : 2;
    else report(error);
  }
}

/** Declares every command. Each imports its code only when it runs, so that `war battle` starts quickly. */
function createProgram(): Command {
  const war = new Command("war")
    .description("Animal War and the Arena: play battles, add animals of your own, and find out if they are fair.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      getOutHelpWidth: () => stdout.columns,
      outputError: (text, write) => write(text.replace(/^error:/, "war:")),
    })
    .hook("preAction", (_, command) => checkOutputs(command))
    .addHelpText(
      "after",
      examples("war battle 0 2 3 0 5 1 4 5 1 2", "war list --bonus", "war arena --bot Avalon", "war battle --help"),
    );

  pluginOptions(war.command("battle"))
    .summary("play one battle, or many")
    .description("Play a battle between two teams: Player 1's animals from position 0, then Player 2's.")
    .argument(
      "[animals...]",
      "IDs or names, a JSON setup, or a file of either, a saved game or a replay; standard input if there are none",
    )
    .addOption(new Option("--explain", "tell every blow in words").conflicts(["json", "batch"]))
    .option("--json", "print the replay; with --batch, one result a line")
    .option("--batch", "read one battle a line, and print one result a line")
    .addOption(columnsOption())
    .addOption(new Option("--html <file>", "also write the battle as a page that plays it").conflicts("batch"))
    .option("--draw-text <text>", 'the line that reports a draw (default: "Draw!")')
    .addOption(seedOption())
    .addHelpText(
      "after",
      examples(
        "war battle 0 2 3 0 5 1 4 5 1 2",
        "war battle dog hawk bat dog shark vs cat turtle shark cat hawk --explain",
        "war battle --plugin ./porcupine.ts porcupine 2 3 0 5 1 4 5 1 2",
        "war battle setup.json --patch nerf.json",
        "war battle --batch --json lineups.csv",
      ),
    )
    .action(lazy(async () => (await import("./commands/battle.ts")).battle));

  pluginOptions(war.command("list"))
    .description("show the animals, with stats and abilities, and the rules in force")
    .addOption(new Option("--json", "print JSON").conflicts("csv"))
    .option("--csv", "print the animals as a sheet")
    .addHelpText(
      "after",
      examples("war list --bonus", "war list --csv > animals.csv", "war list --plugin ./porcupine.ts --json"),
    )
    .action(lazy(async () => (await import("./commands/list.ts")).list));

  war
    .command("arena")
    .summary("play the Arena")
    .description("Play the Arena: on a drawn board in a terminal, or from the letters U, D, L and R on standard input.")
    .argument("[scenario]", "a scenario or a saved game; Camelot against Avalon if there is none")
    .option("--moves <letters>", "take the moves from here")
    .option("--bot <army>", "let the computer play an army (repeatable)", collect)
    .option("--cycles <n>", "stop after this many cycles (default: 1000 for bots alone)", wholeNumber(0))
    .option("--dump", "report every player at the end")
    .option("--json", "print events as JSON Lines")
    .option("--save <file>", "write the game here when it stops")
    .addOption(seedOption("decides the bots' choices (default: the scenario's)"))
    .addOption(pluginOption())
    .addHelpText(
      "after",
      examples("war arena --bot Avalon", "war arena --moves RRUL --dump", "war arena game.json --save game.json"),
    )
    .action(lazy(async () => (await import("./commands/arena.ts")).arena));

  war
    .command("new")
    .description("write a working plugin to start from")
    .argument("<name>", "the animal's name, or the game's")
    .addOption(
      new Option("--game", "write a small game of your own, with none of the built-in animals").conflicts("package"),
    )
    .addOption(
      new Option("--sheet", "write such a game as a sheet of cards, and its rules").conflicts(["package", "game"]),
    )
    .option("--package", "write a publishable package, with a test")
    .addHelpText("after", examples("war new Porcupine", 'war new "Sea Otter" --package', "war new MyGame --sheet"))
    .action(lazy(async () => (await import("./commands/new.ts")).create));

  war
    .command("apply")
    .description("write a patch into a sheet, and change nothing else in it")
    .argument("<patch>", "a patch file, such as `war balance --out` writes")
    .argument("<sheet>", "a CSV file")
    .addOption(pluginOption())
    .option("--json", "print the changes as JSON")
    .addHelpText("after", examples("war apply patch.json cards.csv"))
    .action(lazy(async () => (await import("./commands/apply.ts")).apply));

  pluginOptions(war.command("check"))
    .description("play a plugin's animals and player types, and report what goes wrong")
    .argument("<plugin>", "a file, or an installed package")
    .option("--battles <n>", "how many for each animal (default: 200)", wholeNumber(1, 100_000))
    .option("--timeout <seconds>", "how long one game may take", wholeNumber(1, 86_400), 5)
    .addOption(seedOption())
    .option("--json", "print JSON")
    .addHelpText("after", examples("war check ./porcupine.ts", "war check war-porcupine --bonus"))
    .action(lazy(async () => (await import("./commands/check.ts")).check));

  pluginOptions(war.command("playground"))
    .description("open your game in a browser: battles, a workshop and the Arena")
    .option("--port <n>", "where to serve it on this machine; 0 picks any free port", wholeNumber(0, 65_535), 4173)
    .addOption(new Option("--html <file>", "write it as one file to share, and serve nothing").conflicts("port"))
    .addHelpText(
      "after",
      examples("war playground --plugin ./game.ts", "war playground --plugin ./game.ts --html game.html"),
    )
    .action(lazy(async () => (await import("./commands/playground.ts")).playground));

  declareLab(war);
  return war;
}
