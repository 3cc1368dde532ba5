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

/** The column that a title means, whatever its case, spaces and punctuation. */
export function columnTitled(title: string): Column | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return (Object.keys(COLUMNS) as Column[]).find((column) =>
    COLUMNS[column].some((each) => plain(each) === plain(title)),
  );
}
