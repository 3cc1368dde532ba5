/** What to call the two teams. Each takes a singular verb, as "Your team" and "The bot" do. */
export type Names = readonly [string, string];

/** Puts the teams' names, if they have any, in the place of "Player 1" and of the "P1:" before a position. */
export function named(text: string, names: Names | undefined): string {
  if (!names) return text;
  return text.replace(/\bPlayer ([12])\b|\bP([12]):(?=\d)/g, (_, player?: string, short?: string) => {
    const name = names[(player ?? short) === "1" ? 0 : 1];
    return player ? name : `${name} #`;
  });
}
