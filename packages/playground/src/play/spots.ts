// Every move but a roll is two spots: the card that is picked, and the place where it is put.
import type { Move, Run } from "@war/shop";
import { isSame } from "../app/roster.ts";

export type Spot = `${"offer" | "team"} ${number}` | "sell" | "freeze";

/** What putting a card on a place means. The run may yet refuse it. An animal merges with its kind whenever it can. */
export function moveBetween(run: Run, card: Spot, place: Spot): Move | undefined {
  const [offer, from, position] = [indexIn("offer", card), indexIn("team", card), indexIn("team", place)];
  if (place === "sell") return from === undefined ? undefined : { type: "sell", position: from };
  if (place === "freeze") return offer === undefined ? undefined : { type: "freeze", offer };
  if (position === undefined) return undefined;
  const { team, offers } = run;
  const orMerge = (name: string | undefined, merge: Move, plain: Move): Move =>
    name === team[position]?.name && (isLegal(run, merge) || !isLegal(run, plain)) ? merge : plain;
  if (offer !== undefined) {
    const buy: Move = { type: "buy", offer, position: Math.min(position, team.length) };
    return orMerge(offers[offer]?.name, { type: "merge", offer, position }, buy);
  }
  if (from === undefined) return undefined;
  const move: Move = { type: "move", from, position: Math.min(position, team.length - 1) };
  return orMerge(team[from]?.name, { type: "merge", from, position }, move);
}

export function spotsOf(move: Move): Spot[] {
  if (move.type === "roll") return [];
  if (move.type === "sell") return [`team ${move.position}`, "sell"];
  if (move.type === "freeze") return [`offer ${move.offer}`, "freeze"];
  const card: Spot = "offer" in move && move.offer !== undefined ? `offer ${move.offer}` : `team ${move.from}`;
  return [card, `team ${move.position}`];
}

export function isLegal(run: Run, move: Move): boolean {
  return run.moves().some((each) => isSame(each, move));
}

function indexIn(row: "offer" | "team", spot: Spot): number | undefined {
  return spot.startsWith(row) ? Number(spot.slice(row.length)) : undefined;
}
