import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const MAX_MEGABYTES = 10;

export function download(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Reads a file as the command does: UTF-8, or UTF-16 with a byte order mark. Other bytes become U+FFFD. */
export async function readText(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is over the limit of ${MAX_MEGABYTES} MB.`);
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
}

export async function readJson(file: File): Promise<unknown> {
  const text = await readText(file);
  if (text.includes("\ufffd")) throw new Error("It is not UTF-8 text.");
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is not valid JSON: ${(cause as SyntaxError).message}`, { cause });
  }
}
