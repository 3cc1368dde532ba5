// `--patch` applies to both versions, so a number that it sets is the same in both, whatever the edit did to it.
import { speciesOf, traitsOf, type Patch, type Registry } from "@war/core";

/** The numbers that a patch sets and that differ between two unpatched versions, as `Boar.maxHp` or `Fox.Lucky.dodge`. */
export function hiddenBy(patch: Patch, versions: readonly [Registry, Registry]): string[] {
  return Object.entries(patch).flatMap(([animal, { traits = {}, ...numbers }]) => {
    const entries = versions.map((registry) => registry.card(animal));
    const edited = (changes: object, trait?: string): string[] => {
      const [old, now] = entries.map(({ Class }): Readonly<Record<string, unknown>> | undefined =>
        trait ? traitsOf(Class).find((held) => held.trait.name === trait)?.options : { ...speciesOf(Class) },
      );
      const prefix = `${entries[0]?.name ?? animal}.${trait ? `${trait}.` : ""}`;
      const keys = Object.keys(changes).filter((key) => JSON.stringify(old?.[key]) !== JSON.stringify(now?.[key]));
      return keys.map((key) => prefix + key);
    };
    return [...edited(numbers), ...Object.entries(traits).flatMap(([trait, options]) => edited(options, trait))];
  });
}
