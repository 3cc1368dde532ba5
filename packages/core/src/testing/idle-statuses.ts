// A status counts down as its bearer's team ends a turn. So one that lasts one turn, and is given in that team's turn
// after the bearer has attacked, is gone before it can matter.
import { matchOf, type Game } from "../battle/engine/game.ts";
import { Status } from "../battle/plugin-api/status.ts";
import { Boosted } from "../battle/plugin-api/statuses.ts";
import type { BattleEvent } from "../battle/record/events.ts";
import type { Warning } from "./trial.ts";

/** What became of one status from one species. Those given in revenge are counted apart, as their timing differs. */
interface Tally {
  readonly giver: string;
  readonly status: string;
  readonly isRevenge: boolean;
  everHadChance: boolean;
  /** The commands of the battles in which it ended with no chance to act. */
  readonly wastedIn: Set<string>;
}

/** A status that was added in this turn. */
interface Fresh {
  readonly status: Status;
  readonly bearer: number;
  readonly tally: Tally;
}

/** In fewer battles than this, it might have been bad luck every time. */
const ENOUGH_BATTLES = 10;

/** Watches battles for statuses that never once get a chance to do anything. */
export class IdleStatuses {
  readonly #tallies = new Map<string, Tally>();

  watch(game: Game, command: string): void {
    const { battle } = matchOf(game);
    let fresh: Fresh[] = [];
    let team = 0;
    game.on((event) => {
      for (const each of fresh) each.tally.everHadChance ||= isChance(event, each);
      if (event.type === "turn-start") team = event.team;
      else if (event.type === "status-added") {
        const [giver, bearer] = [event.source, event.target].map((instance) =>
          battle.fighters.find((fighter) => fighter?.instance === instance),
        );
        const status = bearer?.statuses.findLast(({ name }) => name === event.status);
        if (!giver || !bearer || !status) return;
        const isRevenge = bearer.side.number === team && giver.side !== bearer.side;
        const tally = this.#tally(giver.name, status.name, isRevenge);
        if (event.turns !== 1 || !isPlain(status)) tally.everHadChance = true;
        else fresh.push({ status, bearer: event.target, tally });
      } else if (event.type === "turn-end") {
        for (const { status, tally } of fresh) {
          if (status.turns <= 0) tally.wastedIn.add(command);
          else if (!status.bearer.isDead && status.bearer.statuses.includes(status)) tally.everHadChance = true;
        }
        fresh = [];
      }
    });
  }

  /** Each command is a battle that shows it, less the plugin's flags. */
  get warnings(): Warning[] {
    return [...this.#tallies.values()]
      .filter(({ everHadChance, wastedIn }) => !everHadChance && wastedIn.size >= ENOUGH_BATTLES)
      .map(({ giver, status, isRevenge, wastedIn: [first = ""] }) => ({
        kind: "idle-status",
        subject: giver,
        message:
          `The ${status} that it gives${isRevenge ? " in revenge" : ""} ends with the same turn, before it can do anything. ` +
          "Make it with { fromNextTurn: true }.",
        command: `${first} --explain`,
      }));
  }

  #tally(giver: string, status: string, isRevenge: boolean): Tally {
    const key = JSON.stringify([giver, status, isRevenge]);
    const tally = this.#tallies.get(key) ?? { giver, status, isRevenge, everHadChance: false, wastedIn: new Set() };
    this.#tallies.set(key, tally);
    return tally;
  }
}

/** Whether the engine is what gives it effect. A mere mark is read by animals' code, at moments that cannot be seen. */
function isPlain(status: Status): boolean {
  const methods = ["beforeAttack", "modifyDamageDealt", "modifyDamageTaken"] as const;
  return status.preventsActing || status instanceof Boosted || methods.some((method) => overrides(status, method));
}

function isChance(event: BattleEvent, { status, bearer }: Fresh): boolean {
  const changesDealt = overrides(status, "modifyDamageDealt") || status instanceof Boosted;
  const changesTaken = overrides(status, "modifyDamageTaken") || (status instanceof Boosted && status.maxHp !== 0);
  switch (event.type) {
    case "attack":
      return event.source === bearer;
    case "held":
      return event.target === bearer;
    case "status-tick":
      return event.target === bearer && event.status === status.name;
    case "special-move":
      return changesDealt && event.members.includes(bearer);
    case "strike":
      return changesDealt && event.source === bearer;
    case "damage":
    case "heal":
      return changesTaken && event.target === bearer;
    default:
      return false;
  }
}

function overrides(status: Status, method: "beforeAttack" | "modifyDamageDealt" | "modifyDamageTaken"): boolean {
  return status[method] !== Status.prototype[method];
}
