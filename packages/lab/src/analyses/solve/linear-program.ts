import { WarError } from "@war/core";
// The build replaces this with a copy that has its WebAssembly embedded.
import load from "highs";

interface Highs {
  solve(problem: string): { Status: string; Columns: Record<string, { Primal?: number } | undefined> };
}

let highs: Promise<Highs> | undefined;

async function loadHighs(): Promise<Highs> {
  try {
    return await (load as unknown as () => Promise<Highs>)();
  } catch (cause) {
    // It may come from a network, so the next call tries again.
    highs = undefined;
    const advice = "It needs WebAssembly, which a Content Security Policy allows with 'wasm-unsafe-eval'.";
    throw new Error(`The linear-program solver did not load. ${advice}`, { cause });
  }
}

/**
 * An equilibrium of a symmetric zero-sum game: a mix of rows that does no worse than even against any column.
 *
 * @param payoffs - What each row gains against each column. `payoffs[i][j]` is `-payoffs[j][i]`.
 */
export async function equilibrium(payoffs: readonly (readonly number[])[]): Promise<number[]> {
  const against = (column: number): string =>
    payoffs
      .map((row, index) => (row[column] ? `${row[column] > 0 ? "+" : "-"} ${Math.abs(row[column])} x${index}\n` : ""))
      .join("");
  const problem = [
    "Maximize\n value: v\nSubject To",
    ...payoffs.map((_, column) => ` c${column}: ${against(column)} - v >= 0`),
    ` total: ${payoffs.map((_, index) => `x${index}`).join("\n+ ")} = 1`,
    "Bounds\n v free\nEnd",
  ];
  const { Status, Columns } = (await (highs ??= loadHighs())).solve(problem.join("\n"));
  if (Status !== "Optimal") throw new WarError("too-large", `HiGHS could not solve the linear program: ${Status}.`);
  const weights = payoffs
    .map((_, index) => Columns[`x${index}`]?.Primal ?? 0)
    .map((weight) => (weight > 1e-9 ? weight : 0));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
