import { expect, test } from "vitest";
import { shortfall } from "./report.ts";

const goal = (kind, verdict, low, high) => ({
  ...{ kind, subject: kind === "pick" ? "Asp" : undefined, verdict, met: verdict === "met" },
  ...{ value: (low + high) / 2, low, high, min: 0, max: 0.5 },
});
const adviceOn = (goals, more = {}) => {
  const verdict = goals.some((each) => each.verdict === "missed") ? "missed" : "undecided";
  return shortfall({ verdict, goals, battles: 1e6, changes: [{}], unmendable: [], ...more });
};

test("more battles are not advised where only the draws are missed", () => {
  const draws = goal("draws", "missed", 0.6, 0.7);
  expect(adviceOn([goal("pick", "met", 0.2, 0.3), draws])).toMatch(/\nOnly the goal for draws is missed\..*draws\.$/);
  expect(adviceOn([goal("pick", "missed", 0.8, 0.9), draws])).toContain("Give it more battles: --battles 4000000");
});

test("a balancing that was stopped says whether its cards were measured", () => {
  const draws = goal("draws", "met", 0, 0.1);
  expect(adviceOn([goal("pick", "undecided", 0, 1), draws], { stopped: true })).toContain(
    "It was stopped before the cards were measured. --from carries on",
  );
  expect(adviceOn([goal("pick", "undecided", 0.4, 0.6), draws], { stopped: true })).toContain("lies across a limit");
});
