import { printable, WarError } from "@war/core";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileError } from "../io/failure.ts";
import { print } from "../io/output.ts";
import { loadRegistry } from "../registry.ts";
import { animalSource } from "../templates/animal.ts";
import { GAME_LINEUP, gameSource } from "../templates/game.ts";
import { packageFiles } from "../templates/package.ts";
import { SHEET_LINEUP, sheetFiles } from "../templates/sheet.ts";

const IMPORTED_NAMES = ["Animal", "Armored"];

export async function create(
  given: string,
  flags: { readonly package?: boolean; readonly game?: boolean; readonly sheet?: boolean },
): Promise<void> {
  if (!/^\p{L}[\p{L}\p{Nd} _-]{0,59}$/u.test(given)) {
    throw new WarError(
      "invalid-argument",
      `"${printable(given)}" will not do as a name. Start with a letter, and use up to 60 letters, digits and spaces.`,
    );
  }
  const words = given.split(/[ _-]+|(?<=\p{Ll})(?=\p{Lu})/u).filter(Boolean);
  const slug = words.join("-").toLowerCase();
  if (flags.game) return createGame(slug);
  if (flags.sheet) return createSheet(slug);

  const name = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join("");
  const taken = (await loadRegistry({ bonus: true })).findAnimal(name)?.name;
  if (taken) throw new WarError("clash", `There is a built-in ${taken} already. Choose another name.`);

  // A class called Object or Symbol would hide the global that compiled code relies on.
  const className = IMPORTED_NAMES.includes(name) || name in globalThis ? `My${name}` : name;
  if (flags.package) {
    const folder = `war-${slug}`;
    if (!/^[a-z\d-]+$/.test(folder))
      throw new WarError("invalid-argument", "npm allows only a to z, digits and hyphens in a package's name.");
    guardedWrite(folder, () => {
      mkdirSync(folder);
      for (const [file, text] of Object.entries(packageFiles(folder, className, name))) {
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), text);
      }
    });
    return printNextSteps(`${folder}/`, [`cd ${folder}`, "npm install", "npm test", "npm publish"]);
  }
  const file = `${slug}.ts`;
  guardedWrite(file, () => writeFileSync(file, animalSource(className, name), { flag: "wx" }));
  return printNextSteps(file, [
    `war battle --plugin ./${file} ${name} Hawk Bat Dog Shark vs Cat Turtle Shark Cat Hawk --explain`,
    `war check ./${file}`,
    `war rate ${name} --plugin ./${file}`,
  ]);
}

function createGame(slug: string): Promise<void> {
  const file = `${slug}.ts`;
  guardedWrite(file, () => writeFileSync(file, gameSource(slug), { flag: "wx" }));
  return printNextSteps(file, [
    `war list --plugin ./${file}`,
    `war battle --plugin ./${file} ${GAME_LINEUP} --explain`,
    `war check ./${file}`,
    `war rate --plugin ./${file}`,
  ]);
}

function createSheet(slug: string): Promise<void> {
  const { sheet, rules } = sheetFiles(slug);
  // Without the byte order mark, Excel would misread the emoji.
  const files = { [`${slug}.csv`]: `\ufeff${sheet}`, [`${slug}.ts`]: rules };
  const names = Object.keys(files);
  const taken = names.find(existsSync);
  if (taken) throw fileError("write", taken, { code: "EEXIST" });
  for (const [file, text] of Object.entries(files)) guardedWrite(file, () => writeFileSync(file, text, { flag: "wx" }));
  const game = names.map((file) => `--plugin ${file}`).join(" ");
  return printNextSteps(names.join(" and "), [
    `war playground ${game}`,
    `war battle ${game} ${SHEET_LINEUP} --explain`,
    `war run ${game}`,
    `war rate ${game}`,
    `war balance ${game} --out patch.json`,
    `war apply patch.json ${slug}.csv`,
  ]);
}

function guardedWrite(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw fileError("write", path, error);
  }
}

function printNextSteps(path: string, commands: readonly string[]): Promise<void> {
  return print(`Wrote ${path}. Next:\n\n${commands.map((command) => `  ${command}\n`).join("")}`);
}
