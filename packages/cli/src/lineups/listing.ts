// What a file of teams may say of a team besides its animals: its round, and how often it was played.
import { printable, WarError } from "@war/core";
import type { ListedTeam } from "@war/lab";

export const ROUND = /^round(?:[ _]?(?:no|nr|number))?\W*$/i;
export const COUNT = /^(?:count|weight|frequency|times(?:[ _]?played)?)$/i;
/** As a spreadsheet shows a number, with its thousands set apart. */
const GROUPED = /^[1-9]\d{0,2}(?:[,.'\s]\d{3})+$/;

/** @param fields - A JSON object's keys and values, or a row's titles and cells. Of two with one meaning, the later wins. */
export function listingIn(fields: readonly (readonly [string, unknown])[]): Omit<ListedTeam, "team"> {
  const [round, count] = [ROUND, COUNT].map((title) => {
    const value = fields.findLast(([key]) => title.test(key))?.[1] ?? "";
    return value === "" ? undefined : typeof value === "string" ? value.trim() : JSON.stringify(value);
  });
  return {
    ...(round !== undefined && { round: Number.isFinite(Number(round)) ? Number(round) : round }),
    ...(count !== undefined && { count: countIn(count) }),
  };
}

function countIn(text: string): number {
  const count = Number(GROUPED.test(text) ? text.replace(/\D/g, "") : text);
  if (Number.isInteger(count) && count >= 0) return count;
  throw new WarError("invalid-file", `A count must be a whole number, 0 or more, not ${printable(text.slice(0, 60))}.`);
}
