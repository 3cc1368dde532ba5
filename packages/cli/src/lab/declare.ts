import { Option, type Command } from "commander";
import { collect, columnsOption, examples, lazy, pluginOptions, seedOption, wholeNumber } from "../options.ts";
import { bounds, decimal, knobs, range, shard, signedDecimal } from "./values.ts";

/** Declares the commands of the balance lab. */
export function declareLab(war: Command): void {
  const top = (usual = 10): Option =>
    new Option("--top <n>", `how many of the best teams to show (default: ${usual})`).argParser(wholeNumber(1, 10_000));
  const precision = (usual: number | string): Option =>
    new Option("--precision <p>", `the half-width of each 95% interval (default: ${usual})`).argParser(decimal);
  const precisionOrWins = (usual: number): Option => precision(`${usual}; with a shop, in wins, the rounds ÷ 120`);
  const skill = (): Option =>
    new Option("--skill <n>", "how keenly good players prefer a better team, up to 100 (default: 20)").argParser(
      decimal,
    );

  gameCommand(
    war,
    "odds",
    "who wins this matchup, and how often?",
    "war odds 0 2 3 0 5 1 4 5 1 2",
    "war odds saved.json --plugin ./game.ts",
  )
    .argument(
      "[animals...]",
      "both teams, or a file with a line-up, a setup or a saved battle; standard input if there are none",
    )
    .addOption(precision(0.01))
    .action(lazy(async () => (await import("../commands/odds.ts")).odds));

  threadedCommand(
    war,
    "run",
    "how does a bot's run go, in a game with a shop?",
    "war run --plugin cards.csv --plugin rules.ts",
    "war run --plugin cards.csv --plugin rules.ts --runs 1000 > teams.jsonl",
  )
    .option("--runs <n>", "play this many, and print their teams as --teams reads them", wholeNumber(1, 50_000))
    .option("--json", "print the teams of one run in that way")
    .action(lazy(async () => (await import("../commands/run.ts")).run));

  jobOptions(gameCommand(war, "tournament", "which of these teams is best?", "war tournament teams.txt"))
    .argument("<file>", 'a team on each line, as "Name: animals"; or CSV or JSON; - for standard input')
    .addOption(columnsOption())
    .addOption(precision(0.01))
    .action(lazy(async () => (await import("../commands/tournament.ts")).tournament));

  limits(teamsCommand(war, "counter", "what beats this team?", "war counter dragon dragon dragon dragon dragon"))
    .argument("<animals...>", "a team, by ID or name")
    .addOption(top())
    .action(lazy(async () => (await import("../commands/counter.ts")).counter));

  limits(
    teamsCommand(
      war,
      "arrange",
      "in which order should this team stand?",
      "war arrange dog hawk bat dog shark vs cat turtle shark cat hawk",
      "war arrange dog hawk bat dog shark --teams teams.jsonl",
    ),
  )
    .argument("<animals...>", 'a team, and then "vs" and its opponent if it has just one')
    .addOption(top(5))
    .action(lazy(async () => (await import("../commands/arrange.ts")).arrange));

  limits(
    teamsCommand(
      war,
      "diff",
      "what did my edit do?",
      "war diff nerf.json",
      "war diff before.csv cards.csv --plugin ./rules.ts --markdown",
    ),
  )
    .usage("[options] [before] <after>")
    .argument("<before>", "a plugin, a sheet or a patch; if it is left out, the game as the flags give it")
    .argument("[after]", "the same, after the edit")
    .addOption(precisionOrWins(0.002))
    .addOption(new Option("--markdown", "print Markdown, for a pull request").conflicts(["json", "csv"]))
    .option("--html <file>", "also write a report with charts")
    .action(lazy(async () => (await import("../commands/diff.ts")).diff));

  teamsCommand(
    war,
    "rate",
    "is my animal or item fair?",
    "war rate",
    "war rate Porcupine --plugin ./porcupine.ts",
    "war rate Honey Level:2 --plugin ./game.ts --teams teams.jsonl",
  )
    .argument("[animals...]", "the animals, items or traits to rate; every card if there are none")
    .addOption(precisionOrWins(0.005))
    .option("--html <file>", "also write a report with charts")
    .action(lazy(async () => (await import("../commands/rate.ts")).rate));

  teamsCommand(war, "tune", "which numbers would make it fair?", "war tune Dragon --hp 10..40 --damage 1..8")
    .argument("<animal...>", "an ID or a name")
    .option("--hp <range>", "the max HPs to try: 10..40, or 10..40:5 for every fifth", range)
    .option("--damage <range>", "the damages to try", range)
    .option("--knob <name[=range]>", "another number to turn, as Armored.takes=0..100:10 (repeatable)", knobs(range))
    .option(
      "--target <score>",
      "the score to aim for (default: 0.5); with a shop, the gain (default: 0)",
      signedDecimal,
    )
    .addOption(precisionOrWins(0.005))
    .option("--html <file>", "also write a report with charts")
    .action(lazy(async () => (await import("../commands/tune.ts")).tune));

  teamsCommand(
    war,
    "solve",
    "what do good players pick, and is the game broken?",
    "war solve",
    "war solve --max-copies 1",
    "war solve --plugin ./game.ts --seconds 60",
    "war solve --plugin ./game.ts --teams teams.jsonl --round 5",
  )
    .addOption(skill())
    .option("--battles <n>", "how many battles it may play; it then searches for replies", wholeNumber(1000))
    .option("--seconds <n>", "about how long it may take; it then searches for replies", decimal)
    .addOption(
      new Option("--method <name>", "try every team as a reply, or search (default: scan, if that is quick)").choices([
        "scan",
        "search",
      ]),
    )
    .option("--max-rounds <n>", "stop early, with the best strategy so far", wholeNumber(1))
    .option("--html <file>", "also write a report with charts and battles to watch")
    .action(lazy(async () => (await import("../commands/solve.ts")).solve));

  labCommand(
    war,
    "balance",
    "mend the whole roster with a small patch",
    "war balance --out patch.json",
    "war balance --plugin ./game.ts --knob 'Fox.Lucky.dodge=5..50' --knob '*.maxHp'",
    "war balance --from patch.json --out patch.json --seconds 600",
    "war balance --patch patch.json --check",
  )
    .addOption(skill())
    .option("--min-pick <rate>", "the least pick rate of every animal (default: a quarter of its random rate)", decimal)
    .option("--max-pick <rate>", "the greatest (default: up to four times its random rate)", decimal)
    .option("--max-team <rate>", "the greatest share of one line-up, in any order (default: 0.25)", decimal)
    .option(
      "--max-gain <wins>",
      "with a shop, how far from 0 each card's gain may be (default: 0.03 × the rounds)",
      decimal,
    )
    .option(
      "--knob <name[=range]>",
      "a number to turn, in place of HP, damage and those in sentences (repeatable)",
      knobs(bounds),
    )
    .option("--lock <name>", "a card or a number that must stay as it is (repeatable)", collect)
    .option("--battles <n>", "how many battles it may play", wholeNumber(1000))
    .option("--seconds <n>", "about how long it may take", decimal)
    .addOption(
      new Option("--check", "change nothing: exit with 1 if a goal is missed, or 3 if one is undecided").conflicts([
        "out",
        "from",
        "knob",
        "lock",
      ]),
    )
    .option("--from <file>", "carry on from the patch of an earlier run")
    .option("--out <file>", "write the patch here, for --patch")
    .option("--html <file>", "also write a report with charts and battles to watch")
    .action(lazy(async () => (await import("../commands/balance.ts")).balance));

  labCommand(
    war,
    "census",
    "every legal team against every legal team",
    "war census",
    "war census --shard 3/16 > 3.json",
    "war census --merge *.json",
  )
    .addOption(
      new Option("--shard <i/n>", "play one part, and print it as JSON")
        .argParser(shard)
        .conflicts(["merge", "csv", "top"]),
    )
    .addOption(
      new Option("--merge <files...>", "put the parts together").conflicts([
        "bonus",
        "plugin",
        "patch",
        "ban",
        "maxCopies",
        "seed",
      ]),
    )
    .addOption(top())
    .action(lazy(async () => (await import("../commands/census.ts")).census));
}

function limits(command: Command): Command {
  return command
    .option("--battles <n>", "how many battles it may play", wholeNumber(1000))
    .option("--seconds <n>", "about how long it may take", decimal);
}

/** A question about all the legal teams, or about those of a file. */
function teamsCommand(war: Command, name: string, description: string, ...samples: string[]): Command {
  return labCommand(war, name, description, ...samples)
    .option(
      "--teams <file>",
      "use these teams in place of all legal ones: lines, CSV, JSON or JSON Lines; - for standard input",
    )
    .option("--round <round>", "use only this round's teams of --teams")
    .addOption(columnsOption());
}

/** A question about all the legal teams. */
function labCommand(war: Command, name: string, description: string, ...samples: string[]): Command {
  return jobOptions(gameCommand(war, name, description, ...samples))
    .option("--ban <animal>", "keep an animal out of the legal teams (repeatable)", collect)
    .option("--max-copies <n>", "how many of one animal a legal team may hold", wholeNumber(1));
}

function gameCommand(war: Command, name: string, description: string, ...samples: string[]): Command {
  return threadedCommand(war, name, description, ...samples)
    .addOption(new Option("--json", "print JSON").conflicts("csv"))
    .option("--csv", "print CSV");
}

function threadedCommand(war: Command, name: string, description: string, ...samples: string[]): Command {
  return pluginOptions(war.command(name))
    .description(description)
    .addOption(seedOption())
    .option("--threads <n>", "the most threads to use (default: one for each core)", wholeNumber(1, 1024))
    .addOption(
      new Option("--engine <name>", '"classes" keeps off the SIMD kernel and the light board').choices([
        "auto",
        "classes",
      ]),
    )
    .option("--timeout <seconds>", "how long one battle, or one run, may take (default: 5)", decimal)
    .addHelpText("after", examples(...samples));
}

function jobOptions(command: Command): Command {
  return command.option("--max-hours <n>", "refuse a job that would take longer (default: 12)", decimal);
}
