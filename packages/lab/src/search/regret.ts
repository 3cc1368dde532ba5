/**
 * A near equilibrium of a symmetric zero-sum game, by predictive regret matching+ (Farina, Kroer and Sandholm, 2021). It
 * takes milliseconds where a linear program takes tenths of a second, and a search needs one in every round.
 *
 * @param gains - What each row gains against each column, row after row. It is antisymmetric.
 */
export function nearEquilibrium(gains: Float32Array, size: number, iterations: number): Float64Array {
  const mix = new Float64Array(size);
  // Where many teams tie, a spread over them is an equilibrium too, and would hide that one team needs no other.
  for (let row = 0; row < size; row++)
    if (gains.subarray(row * size, (row + 1) * size).every((gain) => gain >= 0)) return mix.fill(1, row, row + 1);

  const [regrets, average] = [new Float64Array(size), new Float64Array(size)];
  mix.fill(1 / size);
  for (let iteration = 1; iteration <= iterations; iteration++) {
    const earned = gainsAgainst(mix, gains);
    const predicted = earned.map((gain, row) =>
      Math.max(0, (regrets[row] = Math.max(0, (regrets[row] ?? 0) + gain)) + gain),
    );
    const total = predicted.reduce((sum, regret) => sum + regret);
    for (let row = 0; row < size; row++) {
      if (total > 0) mix[row] = (predicted[row] ?? 0) / total;
      // Later mixes are better, so they weigh more.
      average[row] = (average[row] ?? 0) + iteration ** 2 * (mix[row] ?? 0);
    }
  }
  const total = average.reduce((sum, weight) => sum + weight);
  return average.map((weight) => weight / total);
}

/** What each row gains against a mix of the columns. */
export function gainsAgainst(mix: Float64Array, gains: Float32Array): Float64Array {
  const size = mix.length;
  const earned = new Float64Array(size);
  for (let column = 0; column < size; column++) {
    const weight = mix[column] ?? 0;
    if (weight === 0) continue;
    // A column is its row negated, and a row lies together in memory.
    for (let row = 0, at = column * size; row < size; row++, at++)
      earned[row] = (earned[row] ?? 0) - weight * (gains[at] ?? 0);
  }
  return earned;
}
