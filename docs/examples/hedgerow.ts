// The rules of hedgerow.csv. Use both: --plugin hedgerow.csv --plugin hedgerow.ts
import { definePlugin, line } from "@war/core";

export default definePlugin({
  name: "hedgerow",
  standalone: true,
  rules: { ...line, minTeamSize: 3, budget: 16 },
});
