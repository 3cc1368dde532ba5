// "+2/+1" and "a 2/2 Ram" are this genre's shorthand for damage and HP. Here a slash parts levels, so they are refused.

const GIFT = /([+−–-]\s*\d+)\s*\/\s*([+−–-]\s*\d+)(?!\d|\s*(?:\/|damage|attack|hp|health))/gi;
const SUMMON =
  /\bsummon\s+(?:an?|(\d+))\s+(\d+)\s*\/\s*(\d+)\s+(.+?)(\s+(?:in its place|behind it|at the|for the enemy)|\s*(?=[.,]|$))/gi;

/** The same text in our words. */
export function withoutShorthand(text: string): string {
  return text
    .replace(GIFT, "$1 damage and $2 HP")
    .replace(
      SUMMON,
      (_, count: string | undefined, damage: string, hp: string, name: string, where: string) =>
        `summon ${count ? `${count} ` : ""}${name} with ${damage} damage and ${hp} HP${where.trim() ? where : " in its place"}`,
    );
}
