import { SourceMap, type SourceMapPayload } from "node:module";
import { runInNewContext } from "node:vm";
import { PAGE_PACKAGES, WRAPPER_LINES, type GameScript } from "./game-script.ts";

type Game = (require: (name: string) => unknown) => { readonly plugins: readonly { load?: () => unknown }[] };

const NODE_ONLY = ["process", "Buffer", "global", "globalThis", "setImmediate", "clearImmediate"];
const SCRIPT = "war-game-script";

/** Loads a game's plugins without Node's globals, as a page would. Returns where and why that fails, if it does. */
export async function problemInPage({ code, map = "" }: GameScript): Promise<string | undefined> {
  const packages = new Map(await Promise.all(PAGE_PACKAGES.map(async (name) => [name, await import(name)] as const)));
  const names = Object.getOwnPropertyNames(globalThis).filter((name) => !NODE_ONLY.includes(name));
  const globals = Object.fromEntries(names.map((name): [string, unknown] => [name, Reflect.get(globalThis, name)]));
  try {
    const game = runInNewContext(code, globals, { filename: SCRIPT, displayErrors: false }) as Game;
    for (const plugin of game((name) => packages.get(name)).plugins) plugin.load?.();
    return undefined;
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const [, line = 0, column = 0] = new RegExp(`${SCRIPT}:(\\d+):(\\d+)`).exec(stack)?.map(Number) ?? [];
    const origin = new SourceMap(JSON.parse(map) as SourceMapPayload).findOrigin(line - WRAPPER_LINES, column);
    return `${"fileName" in origin ? `${origin.fileName}, line ${origin.lineNumber}: ` : ""}${message}.`;
  }
}
