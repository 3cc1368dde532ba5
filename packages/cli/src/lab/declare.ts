import { InvalidArgumentError, Option, type Command } from "commander";
import { collect, examples, lazy, pluginOptions, seedOption, wholeNumber } from "../options.ts";

const MAX_VALUES = 10_000;

/** Declares the five commands of the balance lab. */
export function declareLab(war: Command): void {
  const top = (): Option =>
    new Option("--top <n>", "how many of the best teams to show (default: 10)").argParser(wholeNumber(1, 10_000));
  const precision = (): Option =>
    new Option("--precision <p>", "the half-width of each 95% interval (default: 0.005)").argParser(decimal);

  labCommand(war, "counter", "what beats this team?", "war counter dragon dragon dragon dragon dragon")
    .argument("<animals...>", "a team, by ID or name")
    .addOption(top())
    .action(lazy(async () => (await import("../commands/counter.ts")).counter));

  labCommand(war, "rate", "is my animal fair?", "war rate", "war rate Porcupine --plugin ./porcupine.ts")
    .argument("[animals...]", "whom to rate; everyone if there are none")
    .addOption(precision())
    .option("--html <file>", "also write a report with charts")
    .action(lazy(async () => (await import("../commands/rate.ts")).rate));

  labCommand(war, "tune", "which numbers would make it fair?", "war tune Dragon --hp 10..40 --damage 1..8")
    .argument("<animal...>", "an ID or a name")
    .option("--hp <range>", "the max HPs to try: 10..40, or 10..40:5 for every fifth", range)
    .option("--damage <range>", "the damages to try", range)
    .option("--target <score>", "the score to aim for (default: 0.5)", decimal)
    .addOption(precision())
    .option("--html <file>", "also write a report with charts")
    .action(lazy(async () => (await import("../commands/tune.ts")).tune));

  labCommand(
    war,
    "solve",
    "is the game broken? finds a Nash equilibrium",
    "war solve",
    "war solve --max-copies 1",
    "war solve --plugin ./game.ts --seconds 60",
  )
    .option("--battles <n>", "search for replies, within this many battles", wholeNumber(1000))
    .option("--seconds <n>", "search for replies, for about this long", decimal)
    .addOption(
      new Option("--method <name>", "try every team as a reply, or search (default: scan, if that is quick)").choices([
        "scan",
        "search",
      ]),
    )
    .option("--max-rounds <n>", "stop early, with the best strategy so far", wholeNumber(1))
    .action(lazy(async () => (await import("../commands/solve.ts")).solve));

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

function labCommand(war: Command, name: string, description: string, ...samples: string[]): Command {
  return pluginOptions(war.command(name))
    .description(description)
    .option("--ban <animal>", "keep an animal out of the legal teams (repeatable)", collect)
    .option("--max-copies <n>", "how many of one animal a legal team may hold", wholeNumber(1))
    .addOption(seedOption())
    .option("--threads <n>", "how many threads (default: one for each core)", wholeNumber(1, 1024))
    .addOption(new Option("--engine <name>", '"classes" keeps off the SIMD kernel').choices(["auto", "classes"]))
    .option("--max-hours <n>", "refuse a job that would take longer (default: 12)", decimal)
    .option("--timeout <seconds>", "how long one battle may take (default: 5)", decimal)
    .addOption(new Option("--json", "print JSON").conflicts("csv"))
    .option("--csv", "print CSV")
    .addHelpText("after", examples(...samples));
}

function decimal(text: string): number {
  if (text.trim() && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError("It must be a number such as 0.5.");
}

function range(text: string): number[] {
  const [, first, last = first, every = "1"] = /^(\d+)(?:(?:\.\.|-)(\d+)(?::(\d+))?)?$/.exec(text) ?? [];
  const [from, step] = [Number(first), Number(every)];
  const length = Math.floor((Number(last) - from) / step) + 1;
  if (!(length >= 1) || step === 0)
    throw new InvalidArgumentError("It must be a number, or a rising range such as 10..40 or 10..40:5.");
  if (length > MAX_VALUES)
    throw new InvalidArgumentError(
      `That is too large: ${length} values, of at most ${MAX_VALUES}. Narrow it, or add a step.`,
    );
  return Array.from({ length }, (_, index) => from + index * step);
}

function shard(text: string): [number, number] {
  const [, part, parts] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (part && parts && part <= parts) return [part, parts];
  throw new InvalidArgumentError("It must be like 3/16, counting from 1.");
}
