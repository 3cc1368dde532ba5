import { ReflectionKind } from "typedoc";

/** Every export as `Registry`, and every named member of a class or an interface as `Registry.register`. */
export function apiNames(project) {
  return project.children
    .flatMap((module) => module.children)
    .filter((exported) => !exported.kindOf(ReflectionKind.Reference))
    .flatMap((exported) => [
      { name: exported.name, reflection: exported },
      ...(exported.children ?? [])
        .filter(({ name }) => /^\w+$/.test(name))
        .map((member) => ({ name: `${exported.name}.${member.name}`, reflection: member })),
    ]);
}
