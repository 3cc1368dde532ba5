import { definePlugin } from "@war/core";

/** Only a team's first living animal attacks. The others wait behind it. */
export default definePlugin({
  name: "front-line",
  rules: { attackers: ({ team }) => team.living().slice(0, 1) },
});
