// The rules of orchard.csv, a game with a shop. Use both: war run --plugin orchard.csv --plugin orchard.ts
import { definePlugin, line } from "@war/core";

export default definePlugin({
  name: "orchard",
  standalone: true,
  rules: { ...line, minTeamSize: 1, shop: { rounds: 10, lives: 4, offers: [3, 3, 3, 3, 4] } },
});
