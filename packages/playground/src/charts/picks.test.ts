import { expect, test } from "vitest";
import { GoalsChart } from "./picks.tsx";

test("a gain that was not measured is not drawn as a fair one", () => {
  const goal = { kind: "gain", min: -0.1, max: 0.1, verdict: "undecided" };
  const goals = [
    { ...goal, subject: "Ogre", value: 0, low: -4, high: 4 },
    { ...goal, subject: "Imp", value: 0.2, low: 0, high: 0.4 },
  ];
  const { type, props } = GoalsChart({ answer: { goals } });
  expect(type(props).props.children[0].props.gains.map(({ name }) => name)).toEqual(["Imp"]);
});
