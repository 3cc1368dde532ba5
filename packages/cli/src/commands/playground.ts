import { printable, WarError } from "@war/core";
import { playgroundPage, writeHtml } from "../io/html.ts";
import { note, print } from "../io/output.ts";
import { gameBundler, type GameScript } from "../playground/game-script.ts";
import { problemInPage } from "../playground/rehearse.ts";
import { PageServer } from "../playground/server.ts";
import { loadRegistry, type PluginFlags } from "../registry.ts";

interface PlaygroundFlags extends PluginFlags {
  readonly html?: string;
  readonly port: number;
}

export function playground(flags: PlaygroundFlags): Promise<void> {
  return flags.html === undefined ? serve(flags) : write(flags, flags.html);
}

async function write(flags: PlaygroundFlags, path: string): Promise<void> {
  // A page that is to be shared must not turn out to hold only an error.
  await loadRegistry(flags);
  let script: GameScript = { code: "" };
  const bundler = await gameBundler(flags, (built) => (script = built));
  // A build that fails also gives a script.
  await bundler.rebuild().catch(() => undefined);
  await bundler.dispose();
  const problem = script.problem ?? (await problemInPage(script));
  if (problem) throw new WarError("invalid-plugin", `The game cannot run in a browser. ${problem}`);
  writeHtml(path, playgroundPage(script.code));
}

/** The plugins run only in the page, so no fault in them can end the server. It runs until Ctrl-C. */
async function serve(flags: PlaygroundFlags): Promise<void> {
  const server = new PageServer();
  const bundler = await gameBundler(flags, ({ code, problem }) => {
    server.show(playgroundPage(code));
    for (const line of problem?.split("\n") ?? []) note(printable(line));
  });
  await bundler.watch();
  await bundler.rebuild().catch(() => undefined);
  await print(`${await server.listen(flags.port)}\n`);
  note("The page reloads when you save a sheet, a plugin or a patch. Ctrl-C stops the server.");
  await new Promise(() => undefined);
}
