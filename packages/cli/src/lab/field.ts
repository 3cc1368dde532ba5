// The pick rates and common line-ups of good players, which `solve` and `balance` both show.
import { Game, printable, recordBattle, type Registry, type Replay } from "@war/core";
import { formatShare, type PickRate, type Picks } from "@war/lab";
import { table } from "../io/table.ts";
import { percent, shareBar, shareInterval } from "./present.ts";

const LINEUPS_SHOWN = 5;
const BATTLES_TO_WATCH = 3;

type Rate = Pick<PickRate, "rate" | "low" | "high">;

/** A rate whose interval is from 0 to 1 shows only where the walks began. */
const isMeasured = ({ low, high }: Rate): boolean => high - low < 1;

export function rateCell(pick: Rate | undefined, decimals = 1): string {
  return pick && isMeasured(pick) ? formatShare(pick.rate, decimals) : "unknown";
}

export function rateBar(pick: Rate): string {
  return isMeasured(pick) && pick.rate > 0 ? shareBar(pick.rate) : "";
}

/** Empty if there were too few battles to see any. */
export function lineupsTable({ lineups }: Picks, title: string): string {
  const rows = lineups
    .slice(0, LINEUPS_SHOWN)
    .map((lineup) => [printable(lineup.team.join(", ")), percent(lineup.rate), shareInterval(lineup)]);
  return rows.length > 0 ? table([title, "Played", "Interval"], rows) : "";
}

/** Each of the commonest line-ups against the next. */
export function battlesToWatch({ lineups }: Picks, registry: Registry): Replay[] {
  return lineups.slice(0, BATTLES_TO_WATCH).map(({ team }, index) => {
    const rival = lineups[(index + 1) % lineups.length]?.team ?? team;
    return recordBattle(new Game({ registry, teams: [team, rival] }));
  });
}
