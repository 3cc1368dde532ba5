import { printable, type Plugin, type Registry } from "@war/core";
import { note } from "./io/output.ts";

/**
 * Says where a plugin replaces what an earlier one had replaced, since the earlier change is then lost.
 *
 * @param added - Plugins that will be used after the registry's own. If there are any, only they are reported.
 */
export function noteLostReplacements(registry: Registry, added: readonly Plugin[] = []): void {
  const replacedBy = new Map<string, Plugin>();
  for (const plugin of [...registry.plugins, ...added]) {
    for (const Class of plugin.replaces ?? []) {
      const name =
        "kind" in Class
          ? `the player type ${Class.kind.name}`
          : (registry.findAnimal(Class.species.name) ?? Class.species).name;
      const earlier = replacedBy.get(name);
      replacedBy.set(name, plugin);
      if (!earlier || earlier.replaces?.includes(Class) || (added.length > 0 && !added.includes(plugin))) continue;
      note(
        printable(`Plugins ${earlier.name} and ${plugin.name} both replace ${name}. The later, ${plugin.name}, wins.`),
      );
    }
  }
}
