import { formatArenaEvent, printable, WarError, type ArenaEvent, type Direction } from "@war/core";
import { setImmediate } from "node:timers/promises";
import { readChunks } from "../io/input.ts";
import { jsonLine, note, print, stdin } from "../io/output.ts";
import { directionOf, type FrontEnd } from "./front-end.ts";

/** Prints the rules' lines, and reads letters only as they are needed, so that a program can answer each prompt. */
export class Script implements FrontEnd {
  readonly #moves: AsyncGenerator<Direction, undefined>;
  readonly #json: boolean;
  #output = "";

  constructor(moves: string | undefined, json: boolean) {
    this.#moves = moves === undefined ? directions(readChunks("-"), stdin.isTTY) : directions([moves], false);
    this.#json = json;
  }

  show(event: ArenaEvent): void {
    this.#output += this.#json ? jsonLine(event) : `${formatArenaEvent(event)}\n`;
  }

  async ask(): Promise<Direction | undefined> {
    await this.#flush();
    return (await this.#moves.next()).value;
  }

  async pause(): Promise<boolean> {
    await this.#flush();
    return true;
  }

  async close(): Promise<void> {
    await this.#flush();
    await this.#moves.return(undefined);
  }

  async #flush(): Promise<void> {
    const text = this.#output;
    this.#output = "";
    await print(text);
    // Signals and a closed pipe are noticed only between tasks.
    await setImmediate();
  }
}

async function* directions(
  chunks: AsyncIterable<string> | string[],
  isTyped: boolean,
): AsyncGenerator<Direction, undefined> {
  let offset = 0;
  for await (const chunk of chunks) {
    for (const letter of chunk) {
      const direction = directionOf(letter);
      if (direction) yield direction;
      else if (!/[\s,]/.test(letter)) {
        const problem = `"${printable(letter)}"${isTyped ? "" : ` at offset ${offset}`} is not a move. Use U, D, L or R.`;
        if (!isTyped) throw new WarError("invalid-move", problem);
        note(problem);
        break;
      }
      offset++;
    }
  }
}
