import type { AnimalRecipe } from "@war/lab";

/** The usual slips in filling in the form, in its own words. The library's refusals speak of classes and keys. */
export function formProblem({ species: { name, maxHp, damage }, traits = [] }: AnimalRecipe): string | undefined {
  if (/^[\d\s]*$/.test(name)) return "Give it a name that is not a number.";
  if (!Number.isInteger(maxHp) || maxHp < 1) return "Its max HP must be a whole number, 1 or more.";
  if (!Number.isInteger(damage) || damage < 0) return "Its damage must be a whole number, 0 or more.";
  const unfilled = traits.find(({ options = {} }) => Object.values(options).some(Number.isNaN));
  return unfilled && `One of the numbers for ${unfilled.name} is empty.`;
}
