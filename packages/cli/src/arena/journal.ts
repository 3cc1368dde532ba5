import { formatArenaEvent, printable, type ArenaEvent } from "@war/core";

const KEPT = 50;

/** What has happened lately, with each fight's hits summed up in one line. */
export class Journal {
  readonly lines: string[] = [];
  #fight: { readonly opening: string; readonly line: number; hits: number } | undefined;

  record(event: ArenaEvent): void {
    if (event.type === "turn") {
      this.#fight = undefined;
      this.lines.splice(0, this.lines.length - KEPT);
    } else if (event.type === "hit") {
      this.#fight ??= {
        opening: printable(`${event.player} attacks ${event.target}`),
        line: this.lines.length,
        hits: 0,
      };
      const hits = ++this.#fight.hits;
      this.lines[this.#fight.line] = `${this.#fight.opening}: ${hits} ${hits === 1 ? "hit" : "hits"}`;
    } else {
      this.lines.push((this.#fight && event.type !== "win" ? "  " : "") + formatArenaEvent(event));
    }
  }
}
