import { WarError } from "@war/core";

interface Highs {
  solve(problem: string): { Status: string; Columns: Record<string, { Primal?: number } | undefined> };
}

let highs: Promise<Highs> | undefined;

/**
 * An equilibrium of a symmetric zero-sum game: a mix of rows that does no worse than even against any column.
 *
 * @param payoffs - What each row gains against each column. `payoffs[i][j]` is `-payoffs[j][i]`.
 * @param wasmUrl - Where HiGHS's WebAssembly is, for a bundle that has moved it.
 */
export async function equilibrium(payoffs: readonly (readonly number[])[], wasmUrl?: string): Promise<number[]> {
  // Loaded on demand: it is by far the largest thing in the package, and only `solve` needs it.
  highs ??= import("highs").then(({ default: load }) =>
    (load as unknown as (options: object) => Promise<Highs>)(wasmUrl ? { locateFile: () => wasmUrl } : {}),
  );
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
  const { Status, Columns } = (await highs).solve(problem.join("\n"));
  if (Status !== "Optimal") throw new WarError("too-large", `HiGHS could not solve the linear program: ${Status}.`);
  const weights = payoffs
    .map((_, index) => Columns[`x${index}`]?.Primal ?? 0)
    .map((weight) => (weight > 1e-9 ? weight : 0));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
