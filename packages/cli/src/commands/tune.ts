import { printable, WarError } from "@war/core";
import { formatEstimate, type TuneAnswer, type Tuning } from "@war/lab";
import { colors } from "../io/output.ts";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { present, signed } from "../lab/present.ts";
import { writeReport } from "../lab/report.ts";
import type { KnobFlag } from "../lab/values.ts";
import { loadContents } from "../registry.ts";

interface TuneFlags extends LabFlags {
  readonly hp?: readonly number[];
  readonly knob?: readonly KnobFlag<number[]>[];
}

const TITLES: Readonly<Record<string, string>> = { maxHp: "HP", damage: "dmg" };

export async function tune(words: readonly string[], { hp, knob = [], ...flags }: TuneFlags): Promise<void> {
  const twice = knob.find(({ name }, at, all) => all.findIndex((other) => other.name === name) < at);
  if (twice)
    throw new WarError("invalid-argument", `--knob ${printable(twice.name)} is given twice. Give it one range.`);
  const knobs = Object.fromEntries(knob.map(({ name, range }) => [name, range]));
  const contents = await loadContents(flags);
  const answer = await ask(
    flags,
    (lab, options) => lab.tune(words.join(" "), { ...options, maxHp: hp, knobs }),
    contents,
  );
  if (!answer) return;
  if (flags.html !== undefined) writeReport(flags.html, answer, contents);
  await present(answer, flags, {
    text,
    rows: ({ grid }) => grid.map(({ knobs, ...cell }) => ({ ...cell, ...knobs })),
    isSampled: true,
  });
}

function text({
  name,
  target,
  fairWithin,
  axes: [down, across],
  grid,
  suggestion,
  advice,
  runs,
}: TuneAnswer): string[] {
  const title = (knob = ""): string => TITLES[knob] ?? printable(knob);
  const isNear = (score: number): boolean => Math.abs(score - target) <= fairWithin;
  const format = (cell: Tuning): [figure: string, interval: string] =>
    runs ? signed(cell.score, cell, 2) : [formatEstimate(cell).figure, formatEstimate(cell).interval];
  // A cell has no interval, so its digits need not show the side of one.
  const figureOf = (cell: Tuning): string => format(runs ? { ...cell, low: 0, high: 0 } : cell)[0];
  const shown = (cell: Tuning): string => {
    const paint = isNear(cell.score) ? colors.green : cell.score > target ? colors.red : colors.blue;
    return paint(figureOf(cell) + (cell === suggestion ? "*" : " "));
  };
  const columns = across?.values.map((value) => `${title(across.name)} ${value}`) ?? [runs ? "Gain" : "Score"];
  const rows = (down?.values ?? []).map((value, row) => [
    String(value),
    ...grid.slice(row * columns.length, (row + 1) * columns.length).map(shown),
  ]);
  const setting = Object.entries(suggestion.knobs).map(([knob, value]) => `${printable(knob)} ${value}`);
  const [figure, interval] = format(suggestion);
  const result = runs ? `gaining ${figure} wins` : `scoring ${figure}`;
  return [
    table([title(down?.name), ...columns], rows),
    `* Nearest ${target} for ${name}: ${setting.join(", ")}, ${result} (${interval}).` + (advice ? `\n${advice}` : ""),
  ];
}
