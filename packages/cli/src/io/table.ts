import stringWidth from "string-width";
import { colors } from "./output.ts";

/** Lines up rows under a header, by their width on screen. A column of numbers is set to the right. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const columns = header.map((title, column) => {
    const cells = rows.map((row) => row[column] ?? "");
    return {
      width: cells.reduce((most, cell) => Math.max(most, stringWidth(cell)), stringWidth(title)),
      isNumeric: cells.every((cell) => /^[<>+−]?[\d,.%]*$/.test(cell)),
    };
  });
  const line = (row: readonly string[]): string =>
    columns
      .map(({ width, isNumeric }, column) => {
        const cell = row[column] ?? "";
        const padding = " ".repeat(width - stringWidth(cell));
        return isNumeric ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd();
  return `${[colors.bold(line(header)), ...rows.map(line)].join("\n")}\n`;
}
