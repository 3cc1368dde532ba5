/** One feature: the rows in which it is not 0, and its value in each. */
export interface Column {
  readonly rows: number[];
  readonly values: number[];
  /** The weight that it is drawn towards, and how strongly. */
  readonly prior: number;
  readonly penalty: number;
}

/** Enough that more change no decision. */
const SWEEPS = 12;

/** Ridge regression by coordinate descent, whose time follows the filled cells and not the square of the columns. */
export function ridge(columns: readonly Column[], targets: readonly number[]): number[] {
  const errors = Float64Array.from(targets);
  const weights = columns.map(({ prior }) => prior);
  const shift = ({ rows, values }: Column, step: number): void => {
    for (let at = 0; at < rows.length; at++) (errors[rows[at] as number] as number) -= step * (values[at] as number);
  };
  for (const column of columns) shift(column, column.prior);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    columns.forEach((column, index) => {
      const { rows, values, prior, penalty } = column;
      let [pull, mass] = [penalty * (prior - (weights[index] as number)), penalty];
      for (let at = 0; at < rows.length; at++) {
        const value = values[at] as number;
        pull += value * (errors[rows[at] as number] as number);
        mass += value * value;
      }
      if (mass === 0) return;
      (weights[index] as number) += pull / mass;
      shift(column, pull / mass);
    });
  }
  return weights;
}
