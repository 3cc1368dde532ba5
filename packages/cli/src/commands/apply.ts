import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { patchSheet } from "@war/abilities";
import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { printable, Registry, type Family, type Patch, type Plugin } from "@war/core";
import { checkWritable, writeAtomically } from "../io/files.ts";
import { readSheet } from "../io/input.ts";
import { note, print, printJson } from "../io/output.ts";
import { table } from "../io/table.ts";
import { loadUserPlugins, readPatchFile } from "../registry.ts";

interface ApplyFlags {
  readonly plugin?: readonly string[];
  readonly json?: boolean;
}

export async function apply(patchPath: string, path: string, flags: ApplyFlags): Promise<void> {
  const bytes = readSheet(path);
  checkWritable(path);
  const plugins = await loadUserPlugins(flags.plugin);
  const phrases = plugins.flatMap((plugin) => plugin.phrases ?? []);
  const [old, options] = [legacyHookDecode(bytes), { name: path, traits: knownTraits(plugins), phrases }];
  const holds = (...patches: Patch[]): boolean =>
    patches.reduce((sheet, patch) => patchSheet(sheet, patch, options).text, old) === old;
  const { text, changes } = patchSheet(old, await readPatchFile(patchPath, { holds }), options);
  if (changes.length > 0) writeAtomically(path, encodedLike(bytes, text));
  note(printable(changes.length > 0 ? `Wrote ${path}.` : `${path} has these numbers already.`));
  if (flags.json) return printJson({ changes });
  const rows = changes.map(({ row, animal, column, from, to }) => [String(row), animal, column, `${from} → ${to}`]);
  if (rows.length > 0)
    await print(
      table(
        ["Row", "Animal", "Column", "Change"],
        rows.map((row) => row.map((cell) => printable(cell.replace(/\s+/g, " ")))),
      ),
    );
}

/** Each plugin is read alone, since its rules and its patch may need the sheet. Of two traits with one name, the earlier wins. */
function knownTraits(plugins: readonly Plugin[]): Family[] {
  const own = plugins.flatMap(
    ({ name, traits = [], animals = [] }) => new Registry().use({ name, traits, animals }).traits,
  );
  const stock = new Registry().use(animals, bonus).traits;
  return plugins.some(({ standalone }) => standalone) ? [...own, ...stock] : [...stock, ...own];
}

/** The text with the byte order mark, and in the encoding, that the file had. */
function encodedLike(old: Buffer, text: string): Buffer {
  const encoding = getBOMEncoding(old);
  const bytes = Buffer.from(encoding ? `\ufeff${text}` : text, encoding?.startsWith("utf-16") ? "utf16le" : "utf8");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
