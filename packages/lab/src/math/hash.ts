/** A 64-bit FNV-1a hash of a text. It tells accidents apart, and is no defence against forgery. */
export function hash(text: string): string {
  let value = 0xcbf29ce484222325n;
  for (const character of text)
    value = BigInt.asUintN(64, (value ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return value.toString(16).padStart(16, "0");
}
