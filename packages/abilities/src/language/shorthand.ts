// "+2/+1" and "a 2/2 Ram" are this genre's shorthand for damage and HP. Here a slash parts levels, so they are refused,
// and so are "give +2 damage to itself" and "two Rams". The refusals show our words.

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const GIFT = /(?<!\/\s*)([+−–-]\s*\d+)\s*\/\s*([+−–-]\s*\d+)(?!\d|\s*(?:\/|damage|attack|hp|health))/gi;
const GIFT_FIRST =
  /\b(give\s+)([+−–-]\s*\d[-+−–\d/\s]*?(?:(?:damage|attack|hp|health)\b[^.,]*?)?)\s+to\s+(.+?)(?=\s+for\s|\s*(?:[.,]|$))/gi;
const PLACE = /\s+(?:in its place|behind it|at the|for the enemy)/.source;
const SUMMON = new RegExp(
  String.raw`\bsummon\s+(an?|${COUNTS.join("|")}|\d+(?:/\d+)*)\s+(random\s+)?(\d+)\s*/\s*(\d+)\s+(.+?)(\s+at its level)?(${PLACE}|\s*(?=[.,]|$))`,
  "gi",
);

export function withWhomFirst(text: string): string {
  return text.replace(GIFT_FIRST, "$1$3 $2");
}

/** The same text with its first word in digits, if that is a number. */
export function inDigits(text: string): string {
  return text.replace(/^\S+/, (word) => String(COUNTS.indexOf(word.toLowerCase()) + 1 || word));
}

/** The same text in our words. */
export function withoutShorthand(text: string): string {
  return text
    .replace(GIFT, "$1 damage and $2 HP")
    .replace(SUMMON, (_, ...[count = "", random = "", damage, hp, name, level = "", where = ""]: Groups) => {
      const what = `${inDigits(count)} ${random}${name}`;
      return `summon ${what.replace(/^an? (?!random )/i, "")} with ${damage} damage and ${hp} HP${level}${where.trim() ? where : " in its place"}`;
    });
}

type Groups = (string | undefined)[];
