import { Arena, printable, readPatch, WarError } from "@war/core";
import type { Command } from "commander";
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { checkWritable, holdsWork, isSameFile } from "./files.ts";
import { readText } from "./input.ts";
import { parseJson } from "./json.ts";

/** What a flag writes. */
interface Output {
  readonly noun: string;
  /** Whether an existing file is of this kind, and so may be replaced. It may throw in place of saying no. */
  readonly recognises: (path: string) => Promise<boolean>;
  /** Set if the command's argument may be the same file, because the output carries on from it. */
  readonly continuesArgument?: boolean;
  /** A flag that may name the same file, for the same reason. */
  readonly continuesFlag?: string;
}

const MAX_MEGABYTES = 256;

/** Every flag that names a file to write, in whichever command. A flag that is listed here needs no other check. */
const OUTPUTS: Readonly<Record<string, Output>> = {
  html: {
    noun: "a web page",
    recognises: async (path) =>
      /\.html?$/i.test(realpathSync(path)) || /^<!doctype html/i.test(await readText(path, MAX_MEGABYTES)),
  },
  out: {
    noun: "a patch",
    recognises: async (path) => Boolean(readPatch(await parseJson(await readText(path, MAX_MEGABYTES), path))),
    continuesFlag: "from",
  },
  save: {
    noun: "a saved game",
    recognises: async (path) => (await formatOf(path)) === new Arena().toJSON().format,
    continuesArgument: true,
  },
};

/** Refuses, before any work is done, an output that cannot be written or that would destroy other work. */
export async function checkOutputs(command: Command): Promise<void> {
  const flags = command.opts<Record<string, unknown>>();
  for (const [flag, output] of Object.entries(OUTPUTS)) {
    const { [flag]: path, ...others } = flags;
    if (typeof path !== "string") continue;
    const refusal = (reason: string): WarError =>
      new WarError("invalid-file", `--${flag} would replace ${printable(path)}, which ${reason}. Choose another name.`);

    checkWritable(path);
    if (Object.entries(others).some(([other, value]) => other in OUTPUTS && resolve(String(value)) === resolve(path)))
      throw refusal("another flag writes");
    if (!holdsWork(path)) continue;
    // Any word of the command line may name an input, so a new flag is covered without being listed.
    const inputs = Object.entries(others).flatMap(([other, value]) => (other === output.continuesFlag ? [] : [value]));
    const words = [...inputs, output.continuesArgument ? [] : [...command.args, "-"]].flat();
    if (words.some((word) => typeof word === "string" && isSameFile(word, path))) throw refusal("this command reads");
    if (!(await output.recognises(path).catch(() => false))) throw refusal(`is not ${output.noun}`);
  }
}

async function formatOf(path: string): Promise<unknown> {
  const json = await parseJson(await readText(path, MAX_MEGABYTES), path);
  return (json as { format?: unknown } | null)?.format;
}
