const MAX_MEGABYTES = 10;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Reads JSON as the command does: UTF-8, or UTF-16 with a byte order mark. */
export async function readJson(file: File): Promise<unknown> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is over the limit of ${MAX_MEGABYTES} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new Error(cause instanceof SyntaxError ? `It is not valid JSON: ${cause.message}` : "It is not UTF-8 text.", {
      cause,
    });
  }
}
