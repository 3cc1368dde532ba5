import type { TuneAnswer, Tuning } from "@war/lab";
import { colors } from "../io/output.ts";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { present } from "../lab/present.ts";

export async function tune(
  words: readonly string[],
  flags: LabFlags & { readonly hp?: readonly number[] },
): Promise<void> {
  const answer = await ask(flags, (lab, options) => lab.tune(words.join(" "), { ...options, maxHp: flags.hp }));
  await present(answer, flags, { text, rows: ({ grid }) => grid.map((cell) => ({ ...cell })), isSampled: true });
}

function text({ name, target, grid, suggestion }: TuneAnswer): string[] {
  const unique = (key: "maxHp" | "damage"): number[] => [...new Set(grid.map((cell) => cell[key]))];
  const isNear = (score: number): boolean => Math.abs(score - target) <= 0.03;
  const shown = (cell: Tuning): string => {
    const paint = isNear(cell.score) ? colors.green : cell.score > target ? colors.red : colors.blue;
    return paint(cell.score.toFixed(3) + (cell === suggestion ? "*" : " "));
  };
  const { maxHp, damage, score, low, high } = suggestion;
  return [
    table(
      ["HP", ...unique("damage").map((each) => `dmg ${each}`)],
      unique("maxHp").map((hp) => [String(hp), ...grid.filter((cell) => cell.maxHp === hp).map(shown)]),
    ),
    `* Nearest ${target} for ${name}: maxHp ${maxHp}, damage ${damage}, scoring ${score.toFixed(3)} (${low.toFixed(3)}–${high.toFixed(3)}).` +
      (isNear(score) ? "" : "\nThat is still far off. Widen --hp or --damage, or change its traits."),
  ];
}
