// Kind and Tier are ours only where they hold what we mean by them, since designers have columns with those titles too.
import { isBlank, type Cell } from "./cells.ts";
import type { Column } from "./columns.ts";

/** What a row says under the titles that are not among `COLUMNS`. */
export interface OtherCells {
  /** Whether its Kind is Item. */
  readonly saysItem: boolean;
  /** Whether it also has no HP or damage, and so is one. */
  readonly isItem: boolean;
  readonly tier: number | undefined;
  /** The rest of its filled cells, which are the designer's own, by their titles. */
  readonly own: Readonly<Record<string, string>>;
}

export const KIND = /^\W*kind\W*$/i;
export const TIER = /^\W*tier\W*$/i;

export function isKindOrTier(title: string): boolean {
  return KIND.test(title) || TIER.test(title);
}

export function readOtherCells(
  header: readonly Cell[],
  columns: readonly (Column | undefined)[],
  all: readonly Cell[],
): OtherCells {
  const filled = all.flatMap((cell, at): [string, string][] => {
    const title = header[at]?.text;
    return title && !columns[at] && !isBlank(cell) ? [[title, cell.text]] : [];
  });
  const kind = filled.find(([title, text]) => KIND.test(title) && /^item\.?$/i.test(text.normalize("NFKC")));
  const tier = filled.find(([title, text]) => TIER.test(title) && /^0*[1-9]\d{0,14}(?:[.,]00?)?$/.test(text));
  const numbers = [all[columns.indexOf("maxHp")], all[columns.indexOf("damage")]];
  const isItem = kind !== undefined && numbers.every((cell) => isBlank(cell) || cell?.text === "0");
  return {
    saysItem: kind !== undefined,
    isItem,
    tier: tier && Number.parseInt(tier[1]),
    own: Object.fromEntries(filled.filter((each) => each !== tier && !(isItem && each === kind))),
  };
}
