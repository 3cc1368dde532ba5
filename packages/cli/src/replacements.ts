import { printable, type Plugin, type Registry } from "@war/core";
import { note } from "./io/output.ts";

/** Says where a plugin replaces what an earlier one had replaced or patched, since the earlier change is then lost. */
export function noteLostChanges(registry: Registry): void {
  const nameOf = (reference: string): string => registry.findAnimal(reference)?.name ?? reference;
  const replacedBy = new Map<string, Plugin>();
  const patchedBy = new Map<string, Plugin[]>();
  for (const plugin of registry.plugins) {
    for (const Class of plugin.replaces ?? []) {
      const name = "kind" in Class ? `the player type ${Class.kind.name}` : nameOf(Class.species.name);
      const earlier = replacedBy.get(name);
      if (earlier && !earlier.replaces?.includes(Class)) {
        const both = `Plugins ${earlier.name} and ${plugin.name} both replace ${name}.`;
        note(printable(`${both} The later, ${plugin.name}, wins.`));
      }
      for (const patcher of patchedBy.get(name) ?? []) {
        const loss = `Plugin ${plugin.name} replaces ${name}, so ${patcher.name}'s patch of it is dropped.`;
        note(printable(`${loss} To keep it, load ${patcher.name} after ${plugin.name}.`));
      }
      replacedBy.set(name, plugin);
      patchedBy.delete(name);
    }
    for (const name of new Set(Object.keys(plugin.patch ?? {}).map(nameOf)))
      patchedBy.set(name, [...(patchedBy.get(name) ?? []), plugin]);
  }
}
