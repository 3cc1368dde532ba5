import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { patchSheet } from "@war/abilities";
import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { printable, Registry } from "@war/core";
import { checkWritable, writeAtomically } from "../io/files.ts";
import { readSheet } from "../io/input.ts";
import { note, print, printJson } from "../io/output.ts";
import { table } from "../io/table.ts";
import { readPatchFile } from "../registry.ts";

export async function apply(patchPath: string, path: string, flags: { readonly json?: boolean }): Promise<void> {
  const patch = await readPatchFile(patchPath);
  const bytes = readSheet(path);
  checkWritable(path);
  const { traits } = new Registry().use(animals, bonus);
  const { text, changes } = patchSheet(legacyHookDecode(bytes), patch, { name: path, traits });
  if (changes.length > 0) writeAtomically(path, encodedLike(bytes, text));
  note(printable(changes.length > 0 ? `Wrote ${path}.` : `${path} has these numbers already.`));
  if (flags.json) return printJson({ changes });
  const rows = changes.map(({ row, animal, column, from, to }) => [String(row), animal, column, `${from} → ${to}`]);
  if (rows.length > 0)
    await print(
      table(
        ["Row", "Animal", "Column", "Change"],
        rows.map((row) => row.map(printable)),
      ),
    );
}

/** The text with the byte order mark, and in the encoding, that the file had. */
function encodedLike(old: Buffer, text: string): Buffer {
  const encoding = getBOMEncoding(old);
  const bytes = Buffer.from(encoding ? `\ufeff${text}` : text, encoding?.startsWith("utf-16") ? "utf16le" : "utf8");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
