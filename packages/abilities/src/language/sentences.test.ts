import { defineAnimal, Random, traitsOf, WarError } from "@war/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomText } from "../../../../scripts/random-sheet.ts";
import { refusal } from "../../../../test/battle.ts";
import { Ability, nextWords } from "../index.ts";

const held = (use) => traitsOf(defineAnimal({ name: "X", maxHp: 1, damage: 0 }, use))[0];
const printed = (text) => held(Ability(text)).description;

test.each([
  ["  WHEN   hurt ,stun\n\tTHE attacker  ", "When hurt, stun the attacker."],
  ["each turn, give its neighbors + 1 attack and −2 health", "Each turn, give its neighbours +1 damage and -2 HP."],
  ["Each turn, 25 % of the time, stun 1 random enemies", "Each turn, 25% of the time, stun 1 random enemy."],
  [
    "when an Mech ally dies, stun itself.on death,stun everyone",
    "When a Mech ally dies, stun itself. On death, stun everyone.",
  ],
  ["when a Elder God ally dies, stun itself", "When an Elder God ally dies, stun itself."],
  ["On death, summon 2 “Mr. Toad” in its place", "On death, summon 2 Mr. Toad in its place."],
  ["On death, summon Cat in Boots at the back", "On death, summon Cat in Boots at the back."],
  ["On death, summon 1 8 Ball at the back", "On death, summon 1 8 Ball at the back."],
])("%j reads as %j", (text, expected) => expect(printed(text)).toBe(expected));

describe("a refusal", () => {
  test("names the word, what came before it, the nearest match and what could stand there", () => {
    const { code, message } = refusal(() => Ability("When hurt, deal 1 damge to the attacker."));
    expect([code, message]).toEqual([
      "invalid-trait",
      'Reading stopped at "damge", after "When hurt, deal 1". Did you mean "damage"? What can stand there: "damage to".',
    ]);
  });

  test.each([
    ["", /at the end\. .*"at the start".*"while it lives"/],
    ["Wen hurt, stun itself", /at "Wen"\. Did you mean "when"/],
    ["When hurt stun itself", /at "stun".*there: ","\.$/],
    ["When hurt, freeze itself", /at "freeze".*"if it is alone".*"deal".*"summon"/],
    ["When hurt, stun the atacker", /at "atacker".*Did you mean "attacker"/],
    ["When hurt, stun all enemys", /at "enemys".*Did you mean "enemies"/],
    ["When hurt, stun", /at the end.*"itself"/],
    ["When hurt, deal two damage to itself", /at "two".*a number/],
    ["When hurt, deal 1.5 damage to itself", /at "1\.5".*whole number/],
    ["When hurt, give itself 2 damage", /at "2".*\+ or − and a number/],
    ["When hurt, 101% of the time, stun itself", /at "101".*from 0 to 100/],
    ["When hurt, stun itself, up to 0 times", /at "0".*from 1 to/],
    ["When hurt, stun itself, twice", /at "twice".*"once", "up to"/],
    ["When hurt, stun itself and heal itself by 1", /at "heal"/],
    ["Each turn, stun the attacker", /at "attacker".*needs the event "When hurt"/],
    ["Each turn, stun that ally", /at "ally".*needs an event that is about an ally/],
    ["While it lives, the ally with the least HP has +5 HP", /aura cannot choose by HP or damage/],
    ["While it lives, a random ally has +1 HP", /aura cannot choose at random/],
    ["While it lives, itself has +1 HP, once", /at ","/],
    ["On death, summon Ram.", /at "\.".*"in its place", "at the front", "at the back"/],
    ["On death, summon Ram at the frnt", /at "frnt".*Did you mean "front"/],
    ["On death, summon in its place", /at "in".*the name of an animal/],
    ["On death, summon 2 in its place", /at "in".*the name of an animal/],
    ["On death, summon 0 Ram in its place", /at "0".*from 1 to 100/],
    ["On death, summon 1.5 Ram in its place", /at "1\.5".*whole number/],
    ["On death, summon 200 Ram in its place", /at "200".*from 1 to 100/],
    [7, /as text/],
  ])("of %j matches %s", (text, message) => expect(refusal(() => Ability(text)).message).toMatch(message));

  test("comes past 1,000 characters", () => {
    expect(printed("On death, stun itself.".padEnd(1000))).toBe("On death, stun itself.");
    expect(refusal(() => Ability("On death, stun itself.".padEnd(1001))).code).toBe("too-large");
  });
});

test.each([
  ["Whi", ["While it lives"]],
  ["When hurt", ["When hurt,"]],
  ["When hurt, st", ["When hurt, stun"]],
  ["When hurt, stun the att", ["When hurt, stun the attacker"]],
  ["When hurt, deal ", ["When hurt, deal damage equal to"]],
  ["When hurt, heal itself by ", []],
  ["When hurt, stun itself,", ["When hurt, stun itself, once", "When hurt, stun itself, up to"]],
  ["When hurt, stun itself. ea", ["When hurt, stun itself. Each turn"]],
])("after %j may come %j", (text, expected) => expect(nextWords(text).map((next) => next.text)).toEqual(expected));

describe("for any text", () => {
  const oneOf = (list) => fc.constantFrom(...list.split("|"));
  const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));
  const target = oneOf(
    "itself|everyone|all other Mech allies|the last enemy|its neighbours|the one ahead|the Old Owl ally behind",
  );
  const whom = fc.oneof(target, joined(target, oneOf(" and "), target));
  const anyone = fc.oneof(
    whom,
    oneOf("a random ally|# random enemies|# random Mech allies|the Old Owl ally with the most HP"),
  );
  const gift = oneOf(" +# damage| -# HP| +# damage and +# HP");
  const effect = fc.oneof(
    joined(oneOf("deal # damage to |destroy |stun |shield "), anyone),
    joined(oneOf("give "), anyone, gift),
    joined(oneOf("heal "), anyone, oneOf(" by #")),
    joined(oneOf("poison "), anyone, oneOf(" for #")),
    joined(oneOf("summon |summon # "), oneOf("Ram|Mr. Toad|Émeu"), oneOf(" in its place| at the front| at the back")),
  );
  const sentence = fc.oneof(
    joined(
      oneOf(
        "At the start|At the end of each turn|After a kill|On death|When an ally dies|When a Mech ally is summoned",
      ),
      oneOf(", |, if it is alone, |, if it is in front, |, if it has less than # HP, |, #% of the time, "),
      effect,
      oneOf(".|, once.|, up to # times."),
    ),
    joined(oneOf("While it lives, "), whom, oneOf(" have| has"), gift, oneOf(".")),
  );
  const inOurSpelling = fc
    .tuple(fc.array(sentence, { minLength: 1, maxLength: 3 }), fc.integer({ min: 2, max: 50 }))
    .map(([sentences, number]) => sentences.join(" ").replaceAll("#", () => number++));
  const ofTheWholeLanguage = fc
    .nat()
    .map((seed) => randomText("ability", new Random(seed)))
    .filter(Boolean)
    .map(printed);
  const abilities = fc.oneof(inOurSpelling, ofTheWholeLanguage);

  test("printing an ability and reading it again gives the same, whatever its numbers are turned to", () => {
    const turns = fc.array(fc.integer({ min: -3, max: 101 }), { minLength: 1 });
    const property = fc.property(abilities, turns, (text, values) => {
      expect(printed(text)).toBe(text);
      const { trait } = Ability(text);
      const options = Object.fromEntries(
        Object.entries(trait.ranges).map(([knob, { min, max }], at) => [
          knob,
          Math.min(max, Math.max(min, values[at % values.length])),
        ]),
      );
      const { description } = held(trait(options));
      expect(held(Ability(description))).toMatchObject({ description, options });
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });

  test("the reader gives an ability or a WarError, and suggestions never throw", () => {
    const junk = fc.oneof(fc.string({ unit: "binary", maxLength: 8 }), oneOf("|,|.|-|0|1e9| and | ally |constructor"));
    const damaged = fc
      .tuple(abilities, fc.nat(150), fc.nat(12), junk)
      .map(([text, at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
    const property = fc.property(fc.oneof(damaged, fc.string({ unit: "binary" })), (text) => {
      nextWords(text);
      let description;
      try {
        description = printed(text);
      } catch (error) {
        expect(error).toBeInstanceOf(WarError);
        return void expect(error.message).toMatch(/^Reading stopped at /);
      }
      expect(printed(description)).toBe(description);
    });
    fc.assert(property, { seed: 7, numRuns: 250 });
  });
});
