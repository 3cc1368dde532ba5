import { speciesOf, traitsOf, type Registry, type Species } from "@war/core";

const byText = (a = "", b = ""): number => a.localeCompare(b, "en");
const byCost = (a: Species, b: Species): number => (a.cost ?? 0) - (b.cost ?? 0);

/** The orders that cards can be put in. Ties keep the roster's order. */
export const SORTS = {
  roster: (): number => 0,
  cost: byCost,
  tag: (a: Species, b: Species): number =>
    Number(!a.tags?.length) - Number(!b.tags?.length) || byText(a.tags?.[0], b.tags?.[0]) || byCost(a, b),
  name: (a: Species, b: Species): number => byText(a.name, b.name),
};

export type Sort = keyof typeof SORTS;

/** Ignores case and accents. */
function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Those of some cards whose name, tags or text hold every word of a search, in order. */
export function findCards(registry: Registry, names: readonly string[], search: string, sort: Sort): string[] {
  const words = plain(search).split(/\s+/);
  const cards = names.flatMap((name) => {
    const { Class } = registry.card(name);
    const species = { ...speciesOf(Class), name };
    const traits = traitsOf(Class).flatMap(({ trait, description }) => [trait.inborn ? "" : trait.name, description]);
    const text = plain([name, species.description, ...(species.tags ?? []), ...traits].join(" "));
    return words.every((word) => text.includes(word)) ? [species] : [];
  });
  return cards.sort(SORTS[sort]).map(({ name }) => name);
}
