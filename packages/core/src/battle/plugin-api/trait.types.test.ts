// Tests are not type-checked, so these samples go through the compiler itself, all in one program.
import { join } from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../../../../test/cli.ts";

const PRELUDE = `
  import { Animal, defineSpecialMove, defineTrait } from "@war/core";
  import { Armored, Dog, Flying, Hawk, Swimming } from "@war/animals";
  interface CanDig { dig(): void }
  declare const animal: Animal;`;

const digger = (body) =>
  `defineTrait<{ heal?: number }, CanDig>({ name: "Digger", apply: (Base, options) => class extends Base { ${body} } });`;

// Each sample is compiled twice, with the right and the wrong code in its gap, so the error can have no other cause.
// prettier-ignore
const SAMPLES = [
  ["an unknown option", (gap) => `Flying({ ${gap}: 2 });`, "damage", "speed", "'speed' does not exist"],
  ["an option of the wrong type", (gap) => `Flying({ damage: ${gap} });`, "2", '"2"', "not assignable to type 'number'"],
  ["a required option left out", (gap) => `Armored(${gap});`, "{ takes: 50 }", "", "Expected 1 arguments"],
  ["a trait that is not called", (gap) => `Animal.with(${gap});`, "Flying()", "Flying", "parameter of type 'TraitUse"],
  ["a method of a trait that the class lacks", (gap) => `class Duck extends Animal.with(Swimming(), ${gap}) {} new Duck().harass();`, "Flying()", "Armored({ takes: 50 })", "'harass' does not exist"],
  ["a method of a trait that the parent lacks", (gap) => `class Pet extends ${gap}.with(Swimming()) {} new Pet().harass();`, "Hawk", "Dog", "'harass' does not exist"],
  ["an override that does not fit the trait's method", (gap) => `class Owl extends Animal.with(Flying()) { override harass(${gap}) {} }`, "", "times: number", "not assignable to the same property"],
  ["a method of another trait than instanceof found", (gap) => `if (animal instanceof ${gap}) animal.harass();`, "Flying", "Swimming", "'harass' does not exist"],
  ["a special move that calls a method of another family", (gap) => `defineSpecialMove({ name: "dive", family: ${gap}, needs: 2, act: (member) => member.harass() });`, "Flying", "Swimming", "'harass' does not exist"],
  ["a mixin without a method that its trait promises", (gap) => digger(`${gap}() {}`), "dig", "burrow", "'dig' is missing"],
  ["a mixin that reads an undeclared option", (gap) => digger(`dig() { this.heal(options(this).${gap}); }`), "heal", "depth", "'depth' does not exist"],
].map(([title, sample, right, wrong, error]) => ({ title, right: sample(right), wrong: sample(wrong), error }));

let errorsIn;
beforeAll(() => {
  const codes = SAMPLES.flatMap(({ right, wrong }) => [right, wrong]);
  const paths = codes.map((_, index) => join(root, `sample-${index}.mts`).replaceAll("\\", "/"));
  const options = {
    strict: true,
    noImplicitOverride: true,
    module: ts.ModuleKind.Preserve,
    paths: { "@war/*": [join(root, "packages/*/src/index.ts")] },
    target: ts.ScriptTarget.ES2022,
    lib: ["lib.es2023.d.ts"],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (paths.includes(path) ? PRELUDE + codes[paths.indexOf(path)] : ts.sys.readFile(path));
  const program = ts.createProgram(paths, options, host);
  errorsIn = (code) => {
    const file = program.getSourceFile(paths[codes.indexOf(code)]);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(({ messageText }) =>
      ts.flattenDiagnosticMessageText(messageText, "\n"),
    );
  };
});

test.each(SAMPLES.map((sample) => [sample.title, sample]))("the compiler rejects %s", (_, { right, wrong, error }) => {
  expect(errorsIn(right)).toEqual([]);
  expect(errorsIn(wrong)).toEqual([expect.stringContaining(error)]);
});
