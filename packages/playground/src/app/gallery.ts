import text from "../../../../docs/examples/orchard.csv?raw";
import orchard from "../../../../docs/examples/orchard.ts";
import type { Sheet } from "./sheet.ts";

/** The gallery's game with a shop, which every page can play. */
export const ORCHARD: Sheet = {
  name: "orchard.csv",
  text,
  rules: { turn: "line", teamSize: 5, minTeamSize: 1, shop: orchard.rules?.shop },
};
