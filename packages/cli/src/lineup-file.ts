import { TEAM_SIZE, WarError, type Registry } from "@war/core";
import { bonusAnimal } from "./registry.ts";

/** Whether a line holds nothing but separators and a comment. Excel's `sep=;` line counts as one. */
export function isBlank(line: string): boolean {
  return /^(?:[\s,;"\ufeff]*(?:#.*)?|"?sep=.?"?\s*)$/i.test(line);
}

/** Whether a line is column titles: it has the shape or the words of them, and no cell is an animal or a slip for one. */
export function isHeader(line: string, registry: Registry): boolean {
  const cells = line.split(/[,;\t]/.test(line) ? /[,;\t]/ : /(?<!player|team|pos|position|animal) +/i);
  const titles = cells.map((cell) => cell.replaceAll('"', "").trim()).filter(Boolean);
  const isList = (title: string): boolean => title.split(" ").filter((word) => isAnimalLike(word, registry)).length > 2;
  const hasShape =
    titles.length === TEAM_SIZE ||
    titles.length >= 2 * TEAM_SIZE ||
    /line.?up|team|player|animal|^\W*(battles?|p1|first|left)\b/i.test(line);
  return hasShape && /\p{L}/u.test(line) && !titles.some((title) => isAnimalLike(title, registry) || isList(title));
}

function isAnimalLike(text: string, registry: Registry): boolean {
  try {
    return Boolean(registry.animal(text));
  } catch (error) {
    return bonusAnimal(text) !== undefined || (error instanceof WarError && error.suggestion !== undefined);
  }
}
