// A TypeDoc plugin that writes each animal's numbers and traits, and each trait's options, onto its page. They are read
// from the built classes, so the pages cannot drift from the code.
import * as animals from "@war/animals";
import * as bonus from "@war/bonus";
import { Registry, traitsOf } from "@war/core";
import { Comment, Converter, ReflectionKind } from "typedoc";

const values = { ...animals, ...bonus };
const text = (content) => ({ kind: "text", text: content });

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    const pages = project.getReflectionsByKind(
      ReflectionKind.Class | ReflectionKind.Function | ReflectionKind.Interface | ReflectionKind.Variable,
    );
    const page = (name) => pages.find((reflection) => reflection.name === name);
    const link = (name) => ({ kind: "inline-tag", tag: "@link", text: name, target: page(name) });

    for (const [name, value] of Object.entries(values)) {
      const parts = value.species ? animalTables(value, link) : value.ranges ? traitTables(value, page, link) : [];
      if (parts.length > 0) (page(name).comment ?? page(name).signatures[0].comment).summary.push(...parts);
      // Every trait has the same properties, which the page of Trait describes once.
      if (value.ranges) for (const property of [...page(name).children]) project.removeReflection(property);
    }
  });
}

function animalTables(Class, link) {
  const { name, emoji, id, maxHp, damage, maxPerTeam = new Registry().rules.teamSize } = Class.species;
  return [
    text(
      `\n\n| | ID | Max HP | Damage | Per team |\n|-|-|-|-|-|\n| ${emoji} | ${id} | ${maxHp} | ${damage} | up to ${maxPerTeam} |`,
    ),
    text("\n\nTo field one, give the plugin "),
    link(name in animals ? "animals" : "bonus"),
    text(" to a "),
    link("Registry"),
    text(`, and put \`"${name}"\` or \`${id}\` in a team of a `),
    link("Game"),
    text(".\n\nIts traits, innermost first:\n\n| Trait | What it does |\n|-|-|"),
    ...traitsOf(Class).flatMap(({ trait, description }) => [
      text("\n| "),
      link(trait.name),
      text(` | ${description} |`),
    ]),
  ];
}

function traitTables(trait, page, link) {
  const rows = Object.entries(trait.ranges).map(([option, { min, max }]) => {
    const meaning = Comment.combineDisplayParts(page(`${trait.name}Options`).getChildByName(option).comment.summary);
    return `\n| \`${option}\` | ${meaning.split(", from ")[0]} | ${min} to ${max} | ${trait.defaults[option] ?? "required"} |`;
  });
  const holders = Object.keys(values).filter((name) => values[name].prototype instanceof trait);
  return [
    text(
      rows.length > 0
        ? `\n\n| Option | Meaning | Range | Default |\n|-|-|-|-|${rows.join("")}`
        : "\n\nIt has no options.",
    ),
    ...holders.flatMap((name, index) => [text(index === 0 ? "\n\nHeld by " : ", "), link(name)]),
    text("."),
  ];
}
