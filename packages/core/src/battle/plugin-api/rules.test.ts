import { animals, Dog } from "@war/animals";
import { describe, expect, test } from "vitest";
import { after, base, beast, eventsOf, game, refusal } from "../../../../../test/battle.ts";
import { formatTranscript, Game, Poisoned, readReplay, recordBattle, Registry, Status } from "../../index.ts";

const under = (rules) => ({ registry: base.clone().use({ name: "rules", rules }) });

test("a registry has Animal War's rules until a plugin sets others", () => {
  expect(base.rules).toEqual({
    teamSize: 5,
    minTeamSize: 5,
    closeRanks: false,
    stopAtWipeOut: false,
    maxTurns: 1000,
    stalemateTurns: 10,
  });
  expect(under({ teamSize: 3 }).registry.clone().rules).toMatchObject({ teamSize: 3, maxTurns: 1000 });
});

test("two plugins may set a rule alike, and clash if they set it differently", () => {
  const { registry } = under({ teamSize: 3 });
  registry.use({ name: "same", rules: { teamSize: 3, budget: 9 } });
  expect(refusal(() => registry.use({ name: "other", rules: { teamSize: 4 } }))).toMatchObject({
    code: "clash",
    message: "other and rules set the rule teamSize differently: 4 and 3.",
  });
  expect(registry.rules).toMatchObject({ teamSize: 3, budget: 9 });
});

test.each([
  [{ teamSize: 9 }, "rules.teamSize must be a whole number from 1 to 8, but is 9"],
  [{ teamsize: 3 }, 'Did you mean "teamSize"?'],
  [{ budget: -1 }, "rules.budget must be"],
  [{ attackers: "front" }, "rules.attackers must be a function"],
])("the rules %j are refused", (rules, message) => expect(refusal(() => under(rules)).message).toContain(message));

test("a game's own limits win over the registry's", () => {
  const rules = under({ stalemateTurns: 3 });
  expect([rules, { ...rules, stalemateTurns: 4 }].map((each) => game("Post", "Post", each).run().turns)).toEqual([
    3, 4,
  ]);
});

test("a game keeps the registry as it was when the game began", () => {
  const registry = base.clone();
  const battle = game("Dog", "Dog", { registry });
  registry.patch({ Dog: { maxHp: 1 } });
  expect(battle.fork().run().turns).toBe(11);
});

describe("the team size", () => {
  const { registry } = under({ teamSize: 2 });

  test("decides the positions, the instance numbers and the transcript, in the newest format", () => {
    const battle = new Game({ registry, teams: [["Dog", null], [null, "Cat"]], maxTurns: 1 }); // prettier-ignore
    const replay = readReplay(JSON.parse(JSON.stringify(recordBattle(battle))));
    expect([battle.teams[0].size, replay.version, replay.start.occupants]).toEqual([2, 3, [0, null, null, 3]]);
    expect(formatTranscript(replay)).toContain("Player 1\nDog:30 Empty:DEAD \nPlayer 2\nEmpty:DEAD Cat:20 \n");
  });

  test("refuses a team of another size", () => {
    expect(refusal(() => game("Dog", "Dog", { registry })).message).toBe("Team 1 needs 2 slots, but has 5.");
  });

  test("lets a team hold more than five of a kind", () => {
    const team = Array(8).fill("Dog");
    expect(new Game({ ...under({ teamSize: 8 }), teams: [team, team] }).run().winner).toBe(1);
  });
});

describe("a budget", () => {
  class Whistler extends beast("Whistler") {
    onBattleStart() {
      this.allies.summon(Dog, 4);
    }
  }
  const registry = new Registry().use(animals, { name: "shop", rules: { budget: 5 }, patch: { Dog: { cost: 3 } } });

  test("refuses a team that costs more, and names the costs", () => {
    expect(refusal(() => game("Dog", "Dog Cat Dog", { registry })).message).toBe(
      "Team 2 costs 6 (Dog 3, Cat 0, Dog 3), which is over the budget of 5.",
    );
  });

  test("does not count summons", () => {
    expect(after([Whistler, "Dog"], "Turtle", { registry })).toBe("50 30 - - 30 | 31");
  });
});

describe("stopAtWipeOut skips what follows", () => {
  test.each([
    ["an attack, but finishes that attack", "Shark Shark", "Post:1", "29 30 | 0", "29 29 | 0"],
    ["a special move, but finishes that move", "Shark Shark Shark", "Post:22", "27 27 27 | 0", "27 27 27 | 0"],
    ["the attacks, special moves included", "Shark Shark Shark", "Post:21", "29 29 29 | 0", "27 27 27 | 0"],
  ])("%s", (_, first, second, stopped, playedOut) => {
    expect([after(first, second, under({ stopAtWipeOut: true })), after(first, second)]).toEqual([stopped, playedOut]);
  });

  test("a tick", () => {
    class Plague extends Status {
      tick() {
        for (const animal of this.bearer.enemies.living()) animal.takeDamage(99);
      }
    }
    class Carrier extends beast("Carrier") {
      onBattleStart() {
        this.addStatus(new Plague());
        this.addStatus(new Poisoned());
      }
    }
    const results = [under({ stopAtWipeOut: true }), {}].map((rules) => after([Carrier], "Post", rules));
    expect(results).toEqual(["50 | 0", "49 | 0"]);
  });
});

describe("an attackers rule", () => {
  test("lists who attacks, from either team, and the dead are skipped", () => {
    const attackers = ({ team, enemies, turn }) => [enemies.at(turn), team.at(0), enemies.at(0)];
    const attacks = eventsOf(game("Dog Dog", "Cat:5 Cat", under({ attackers })), "attack");
    expect(attacks.map(({ source }) => source)).toEqual([6, 0]);
  });

  test.each([
    [({ team }) => team.at(0), "but returned an object."],
    [({ team }) => [team.at(0), team.at(1)], "but returned one whose item 1 is undefined."],
    [() => [new Dog()], "but returned one whose item 0 is an object."],
    [async () => [], "is async"],
  ])("that returns something else is refused: %s", (attackers, problem) => {
    const { message } = refusal(() => game("Dog", "Dog", under({ attackers })).run());
    expect(message).toMatch(/^The attackers rule failed on turn 1: /);
    expect(message).toContain(problem);
  });
});
