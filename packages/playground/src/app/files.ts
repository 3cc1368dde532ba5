import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const MAX_MEGABYTES = 10;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Reads JSON as the command does: UTF-8, or UTF-16 with a byte order mark. */
export async function readJson(file: File): Promise<unknown> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is over the limit of ${MAX_MEGABYTES} MB.`);
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\ufffd")) throw new Error("It is not UTF-8 text.");
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is not valid JSON: ${(cause as SyntaxError).message}`, { cause });
  }
}
