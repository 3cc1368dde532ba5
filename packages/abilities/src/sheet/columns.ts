import { nearestName } from "@war/core";

/** Each column that a sheet may have, with its titles. The first is the one that we write. */
export const COLUMNS = {
  name: ["Name"],
  emoji: ["Emoji"],
  damage: ["Damage", "Attack"],
  maxHp: ["HP", "Health", "Max HP"],
  cost: ["Cost"],
  maxPerTeam: ["Max per team"],
  summonOnly: ["Summon only"],
  tags: ["Tags"],
  traits: ["Traits"],
  ability: ["Ability"],
  description: ["Description"],
} as const;

export type Column = keyof typeof COLUMNS;

export const REQUIRED: readonly Column[] = ["name", "maxHp", "damage"];

const ALL = Object.keys(COLUMNS) as Column[];

type Titles = Readonly<Partial<Record<Column, readonly string[]>>>;

/** These count only where the column has none of its own titles. Beside Damage, Power is the designer's own. */
const STAND_INS: Titles = {
  name: ["Card Name", "Card", "Unit", "Minion", "Creature", "Pet", "Animal"],
  damage: ["ATK", "Power", "DMG"],
  maxHp: ["Life", "Hit Points", "Toughness"],
};

/** These mean other things too often to be read, and are only suggested. */
const HINTS: Titles = {
  name: ["Title"],
  damage: ["Strength", "STR"],
  maxHp: ["Defence", "DEF"],
  ability: ["Abilities", "Effect", "Skill"],
};

/** The column that a title means, whatever its case, spaces and punctuation. */
export function columnTitled(title: string, titles: Titles = COLUMNS): Column | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return ALL.find((column) => titles[column]?.some((each) => plain(each) === plain(title)));
}

/** The column under each title of a header. */
export function columnsOf(header: readonly { readonly text: string }[]): (Column | undefined)[] {
  const own = header.map(({ text }) => columnTitled(text));
  return header.map(({ text }, at) => {
    const standIn = columnTitled(text, STAND_INS);
    return own[at] ?? (own.includes(standIn) ? undefined : standIn);
  });
}

/** The column, of those that a header lacks, that a title or one of its words is most like. */
export function columnLike(title: string, present: readonly (Column | undefined)[]): Column | undefined {
  const titlesOf = (column: Column): string[] => [COLUMNS, STAND_INS, HINTS].flatMap((each) => each[column] ?? []);
  const words = title.split(/\P{L}+/u);
  const isLike = (known: string): boolean =>
    Boolean(nearestName(title, [known])) || words.some((word) => word.toLowerCase() === known.toLowerCase());
  return ALL.find((column) => !present.includes(column) && titlesOf(column).some(isLike));
}
