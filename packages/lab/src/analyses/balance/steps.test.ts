import { describe, expect, test } from "vitest";
import { gameOf } from "../../../../../test/shop.ts";
import { findKnobs, patchOf } from "../../game/knobs.ts";
import { chooseKnobs } from "./settings.ts";
import { REACHES, Steps } from "./steps.ts";

const deals = (amounts) => `At the start, deal ${amounts} damage to the first enemy.`;
const gives = (amounts) => `At the start, give the first enemy ${amounts} damage.`;

/** The steps of a card whose only numbers to turn are those of its sentence. */
function cardWith(sentence, { hasShop = true, lock = [], traits = "" } = {}) {
  const registry = gameOf(`Wasp;;;1;1;;;;${traits};${sentence}`, {}, hasShop ? {} : { rules: { shop: undefined } });
  const locked = ["maxHp", "damage", ...lock.map((key) => `Ability.${key}`)].map((key) => `Wasp.${key}`);
  const knobs = chooseKnobs(registry, { lock: locked });
  const steps = new Steps(registry, knobs);
  const made = (setting, changes) => changes.map((change) => setting.map((value, at) => change.get(at) ?? value));
  return {
    start: knobs.map(({ value }) => value),
    forward: (setting, reach) => made(setting, steps.forward("Wasp", setting, 1, reach)),
    back: (setting) => made(setting, steps.back("Wasp", setting)),
    levelsAt: (setting) =>
      findKnobs(registry.clone().patch(patchOf(knobs, setting)), "Wasp").flatMap(({ trait, value }) =>
        trait === "Ability" ? value : [],
      ),
  };
}

const DOUBLING = { factors: [2], together: [], trades: [], isBlind: true };
const NO_SHOP = { hasShop: false };

describe.each([
  ["rising levels move together", deals("4/5/6"), {}, "8/9/10 2/3/4"],
  ["falling levels move together", deals("6/5/4"), {}, "12/11/10 3/2/1"],
  ["negative levels move together", gives("-4/5/6"), {}, "-2/-3/-4 -8/-9/-10"],
  ["no level reaches 0", deals("1/2/3"), {}, "2/3/4 1/1/2"],
  ["a 0 stays, and the levels above it move", deals("0/2/4"), {}, "0/4/6 0/1/3"],
  ["a locked level is not passed from below", deals("4/5/6"), { lock: ["damageAt3"] }, "2/3/6"],
  ["a locked level is not passed from above", deals("4/5/6"), { lock: ["damage"] }, "4/10/11 4/4/4"],
  ["higher levels that are not in play move only as far as they must", deals("4/5/9"), NO_SHOP, "8/8/9 2/5/9"],
  ["the same holds if they fall", deals("8/5/2"), NO_SHOP, "16/5/2 4/4/2"],
  ["the same holds if they are negative", gives("-4/5/9"), NO_SHOP, "-2/-5/-9 -8/-8/-9"],
  ["a card of level 2 keeps above its level 1", deals("4/5/6"), { ...NO_SHOP, traits: "Level:2" }, "4/10/10 4/4/6"],
])("%s", (_, sentence, options, expected) => {
  const { start, forward, back, levelsAt } = cardWith(sentence, options);

  test("in one step", () => {
    expect(forward(start, DOUBLING).map((setting) => levelsAt(setting).join("/"))).toEqual(expected.split(" "));
  });

  test("and any two steps keep their order, and can be taken back", () => {
    const first = levelsAt(start);
    const isTurned = (levels) =>
      levels.some((value, at) => at > 0 && (value - levels[at - 1]) * (first[at] - first[at - 1]) < 0);
    const reach = REACHES.again;
    const settings = forward(start, reach).flatMap((setting) => [setting, ...forward(setting, reach)]);
    expect(settings.length).toBeGreaterThan(5);
    expect(settings.map(levelsAt).filter(isTurned)).toEqual([]);
    for (const setting of settings) expect(back(setting)[0] ?? setting).toEqual(start);
  });
});

test("levels that were pushed up come down again with the one in play", () => {
  const { start, forward, levelsAt } = cardWith(deals("4/5/6"), NO_SHOP);
  const [doubled] = forward(start, DOUBLING);
  expect([doubled, forward(doubled, DOUBLING)[1]].map((setting) => levelsAt(setting).join("/"))).toEqual([
    "8/8/8",
    "4/5/6",
  ]);
});
