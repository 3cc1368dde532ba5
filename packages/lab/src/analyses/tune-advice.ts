import type { TuneAnswer } from "./tune.ts";

/** What to try next, if the suggestion misses the target by more than `near`, or the knobs do nothing. */
export function adviceOn(
  { axes, grid, target, suggestion }: Pick<TuneAnswer, "axes" | "grid" | "target" | "suggestion">,
  near: number,
): string | undefined {
  if (grid.length > 1 && grid.every(({ score }) => score === suggestion.score))
    return "Every setting scored the same. Widen the ranges, or turn another knob.";
  if (Math.abs(suggestion.score - target) <= near) return undefined;
  if (suggestion.low <= target && target <= suggestion.high)
    return "The target is inside that interval, so this may be right. Ask for a finer precision to tell.";

  // The step of each knob between neighbouring cells that lie on either side of the target.
  const steps = axes.flatMap(({ values }, axis) => {
    const stride = axes[axis + 1]?.values.length ?? 1;
    return grid.flatMap(({ score }, cell) => {
      const at = Math.floor(cell / stride) % values.length;
      const [value = 0, next] = values.slice(at);
      const crosses = score < target !== (grid[cell + stride]?.score ?? score) < target;
      return next !== undefined && crosses ? [next - value] : [];
    });
  });
  if (steps.length === 0) return "That is still far off. Widen the ranges, or turn another knob.";
  return steps.some((step) => step > 1)
    ? "That is still far off, but the target lies between two settings. Use a finer step."
    : "That is still far off, and a step of 1 jumps over the target. Turn another knob.";
}
