/** Spaces, punctuation and emoji selectors. Unicode counts `#` and the like as punctuation, but in a name they are symbols. */
const LOOSE = /(?![#%&*@†‡])[\s\p{P}\p{Cf}\p{Variation_Selector}]/gu;

/** What a loose spelling must share with a name: its letters, digits and symbols, in lower case. It may be empty. */
export function nameKey(name: string): string {
  return foldCase(name).replace(LOOSE, "");
}

/** A name as it is spelt, but for its case. */
export function foldCase(name: string): string {
  return name.normalize("NFKC").toLowerCase().trim();
}

/** Whether text is meant as a number. Such text is never matched as a name, so `-1` does not find `1`. */
export function isNumeric(text: string): boolean {
  return /^[-+]?[\d.]+$/.test(text);
}

const PLURALS = [
  [/s$/i, ""],
  [/es$/i, ""],
  [/ies$/i, "y"],
  [/ves$/i, "f"],
  [/ves$/i, "fe"],
] as const;

/** The names that a card may mean by "a Chick" or "Foxes", the likeliest first. The first is the text as it is. */
export function singularsOf(text: string): string[] {
  const bare = text.replace(/^an? /i, "");
  const plain = [text, text.replace(/s$/i, ""), bare];
  return [...new Set([...plain, ...PLURALS.map(([ending, singular]) => bare.replace(ending, singular))])];
}

/** The candidate that `name` is most likely a slip for, if any is close. It is what the library's errors suggest. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(name).slice(0, 64);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(key.length / 3)) + 1;
  for (const candidate of candidates) {
    const other = nameKey(candidate);
    // Being part of a name counts for less than being one slip away from it.
    const distance = Math.min(editDistance(key, other), key.length >= 3 && other.includes(key) ? 1.5 : Infinity);
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}

/** Insertions, deletions, substitutions and swaps of neighbours each cost 1. */
function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number): number => (i === 0 || j === 0 ? i + j : (rows[i]?.[j] ?? 0));
  for (let i = 1; i <= a.length; i++) {
    const row: number[] = (rows[i] = []);
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const replaced = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row[j] = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, replaced, swapped ? at(i - 2, j - 2) + 1 : Infinity);
    }
  }
  return at(a.length, b.length);
}
