import { InvalidArgumentError, Option, type Command } from "commander";

export function pluginOptions(command: Command): Command {
  return command
    .option("--bonus", "add Phoenix, Cerberus and their special moves")
    .addOption(pluginOption())
    .option("--patch <file>", "change animals' numbers and traits, after the plugins (repeatable)", collect);
}

export function pluginOption(): Option {
  return new Option(
    "--plugin <file>",
    "add a sheet, a TypeScript or JavaScript file, or an installed package (repeatable)",
  ).argParser(collect);
}

export function seedOption(description = "decides everything random (default: 0)"): Option {
  return new Option("--seed <n>", description).argParser(wholeNumber(0));
}

export function columnsOption(): Option {
  return new Option(
    "--columns <list>",
    "a table's columns of animals, in playing order: titles or numbers, with commas between",
  ).argParser((text) => {
    const columns = text.split(",").map((column) => column.trim());
    if (columns.every(Boolean) && new Set(columns).size === columns.length) return columns;
    throw new InvalidArgumentError("It must name each column once, as in a1,a2,a3 or 2,3,4.");
  });
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

/** An action that imports its code only when it runs. */
export function lazy<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<void>>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())(...args);
}
