import { Vengeful } from "@war/animals";
import { describe, expect, test } from "vitest";
import { base, eventsOf, refusal } from "../../../../../test/battle.ts";
import { board, boardAfter, card, lineGame, lineRules } from "../../../../../test/line.ts";
import {
  Boosted,
  explainBattle,
  formatTranscript,
  line,
  parseLineup,
  parseTeam,
  Poisoned,
  readReplay,
  recordBattle,
  Shielded,
  Stunned,
} from "../../index.ts";

const [Ant, Wall, Pup] = [card("Ant 1/1"), card("Wall 0/9"), card("Pup 0/2")];
const summoner = (text, count = 1, at = (self) => self.position) =>
  card(text, {
    onDeath() {
      for (let made = 0; made < count; made++) this.allies.summon(Pup, at(this));
    },
  });
const opener = (text, act) =>
  card(text, {
    onBattleStart() {
      act(this);
    },
  });

test.each([
  [
    "the front animals trade blows, and the others wait",
    [card("A 2/5"), Ant],
    [card("B 3/5"), Ant],
    "A 2/2, Ant 1/1 | B 3/3, Ant 1/1",
  ],
  ["a gap in the line-up closes", [null, Wall], [null, null, Ant], "Wall 0/8 | Ant 1/1"],
  ["the dying still deal their blow, and the dead leave", [Ant, Wall], [Ant, Pup], "Wall 0/9 | Pup 0/2"],
  [
    "a summon pushes in where its summoner died",
    [summoner("Egg 0/1", 2), Wall],
    [Ant],
    "Pup 0/2, Pup 0/2, Wall 0/9 | Ant 1/1",
  ],
  [
    "a summon past the end joins the back",
    [summoner("Egg 0/1", 1, () => 4), Wall],
    [Ant],
    "Wall 0/9, Pup 0/2 | Ant 1/1",
  ],
  [
    "a summon into a full line fails",
    [summoner("Egg 0/1", 2), Ant, Ant, Ant, Ant],
    [Ant],
    "Pup 0/2, Ant 1/1, Ant 1/1, Ant 1/1, Ant 1/1 | Ant 1/1",
  ],
  [
    "a summon may be named",
    [opener("A 0/9", ({ allies }) => allies.summon("dog", 1))],
    [Wall],
    "A 0/9, Dog 5/30 | Wall 0/9",
  ],
  [
    "a revived animal is pushed in",
    [
      Ant,
      card("Medic 0/9", {
        onAllyDeath(ally) {
          this.allies.revive(ally, 1);
        },
      }),
    ],
    [Ant, Wall],
    "Ant 1/1, Medic 0/9 | Wall 0/9",
  ],
  [
    "the line closes up after a swap",
    [opener("A 0/9", ({ allies }) => allies.swap(0, 4)), Wall, Pup],
    [Ant],
    "Wall 0/8, Pup 0/2, A 0/9 | Ant 1/1",
  ],
  [
    "a blast kills before anyone reacts",
    [
      card("Bomb 5/9", {
        targets() {
          return this.enemies.living();
        },
      }),
    ],
    [
      Ant,
      card("Medic 0/3", {
        onAllyDeath(ally) {
          this.allies.revive(ally, 3);
        },
      }),
    ],
    "Bomb 5/8 | ",
  ],
  [
    "nothing heals or strengthens the dying",
    [
      opener("A 0/9", (self) => {
        self.takeDamage(9);
        self.heal(5);
        self.changeStats({ hp: 5 });
      }),
      Pup,
    ],
    [Wall],
    "Pup 0/2 | Wall 0/9",
  ],
  [
    "a fatal hurt is reacted to",
    [
      card("Thorn 0/1", {
        onHurt(_, source) {
          source.takeDamage(3);
        },
      }),
      Pup,
    ],
    [card("B 1/9")],
    "Pup 0/2 | B 1/6",
  ],
  [
    "destroying goes through a shield",
    [
      opener("A 0/9", ({ enemies }) => {
        enemies.at(0).addStatus(new Shielded());
        enemies.destroy(enemies.at(0));
      }),
    ],
    [Wall, Pup],
    "A 0/9 | Pup 0/2",
  ],
  [
    "a gift of HP is no heal, and a loss of it never kills",
    [opener("A 0/9", (self) => self.changeStats({ hp: 3 }))],
    [opener("B 0/9", (self) => self.changeStats({ hp: -20 }))],
    "A 0/12 | B 0/1",
  ],
  ["the Phoenix revives as ever", [{ animal: "Phoenix", hp: 1 }], ["Dog"], "Phoenix 4/20 | Dog 5/26"],
  ["a Bat heals only after both blows", [{ animal: "Bat", hp: 4 }, Pup], ["Dog"], "Pup 0/2 | Dog 5/26"],
  [
    "both survivors of the blows take revenge",
    [card("A 1/3", {}, Vengeful({ damage: 2 })), Pup],
    [card("B 1/3", {}, Vengeful({ damage: 2 })), Pup],
    "Pup 0/2 | Pup 0/2",
  ],
  [
    "a weakening in a strike is too late for the blow that meets it",
    [
      card("A 9/20", {
        strike(target, damage) {
          target.addStatus(new Boosted({ damage: -2 }));
          super.strike(target, damage);
        },
      }),
    ],
    [card("B 3/20")],
    "A 9/17 | B 1/11",
  ],
  [
    "a stunned animal does not attack",
    [opener("A 1/9", ({ enemies }) => enemies.at(0).addStatus(new Stunned()))],
    [card("B 5/9")],
    "A 1/9 | B 5/8",
  ],
  ["a guard takes the blow", [Pup, card("Guard 0/9", { guards: () => true })], [Ant], "Pup 0/2, Guard 0/8 | Ant 1/1"],
  [
    "both teams' statuses tick",
    [opener("A 0/9", (self) => self.addStatus(new Poisoned()))],
    [opener("B 0/9", (self) => self.addStatus(new Poisoned()))],
    "A 0/8 | B 0/8",
  ],
  [
    "both teams' special moves fire",
    ["Turtle", "Turtle", "Turtle"],
    ["Turtle", "Turtle", "Turtle"],
    "Turtle 2/31, Turtle 2/32, Turtle 2/32 | Turtle 2/31, Turtle 2/32, Turtle 2/32",
  ],
])("%s", (_, first, second, expected) => expect(boardAfter(first, second)).toBe(expected));

describe("the order of reactions", () => {
  /** Plays one turn, and lists who reacted to what. */
  function order(first, second, reactions, seed = 0) {
    const log = [];
    const spy = (text) =>
      card(
        text,
        Object.fromEntries(
          reactions.map((name) => [
            name,
            function () {
              log.push(reactions.length > 1 ? `${this.name}.${name}` : this.name);
            },
          ]),
        ),
      );
    lineGame(first.map(spy), second.map(spy), { seed }).playTurn();
    return log.join(" ");
  }

  test("is by damage, then HP, then position", () => {
    expect(order(["a 1/5", "b 1/6", "c 2/1"], ["x 0/9", "y 1/5"], ["onBattleStart"])).toBe("c b a y x");
  });

  test("between equals of the two teams is by one coin for the list", () => {
    const orders = Array.from({ length: 20 }, (_, seed) =>
      order(["a 2/5", "b 1/5"], ["x 2/5", "y 1/5"], ["onBattleStart"], seed),
    );
    expect(new Set(orders)).toEqual(new Set(["a x b y", "x a y b"]));
  });

  test("for one animal is as they came due, with the deaths last", () => {
    const all = ["onTurnStart", "onBeforeAttack", "onHurt", "onAfterAttack", "onTurnEnd", "onDeath", "onKill"];
    const log = order(["a 2/1"], ["x 1/1"], all)
      .split(" ")
      .filter((each) => each.startsWith("a."));
    expect(log).toEqual(all.map((name) => `a.${name}`));
  });

  test("tells only the one behind of the ally ahead", () => {
    const log = order(["a 0/1", "b 0/1", "c 0/1"], ["x 1/9"], ["onAllyAheadAttack", "onAllyAheadDeath"]);
    expect(log).toBe("b.onAllyAheadAttack b.onAllyAheadDeath");
  });
});

test("a dead animal's position is the number of living allies ahead of it", () => {
  const game = lineGame(
    [
      card("Host 0/9", {
        onTurnStart() {
          if (game.turn === 1) this.allies.at(2).die();
          else this.allies.summon(Pup, 0);
        },
      }),
      Wall,
      Ant,
    ],
    [card("B 1/9")],
  );
  const ant = game.teams[0].at(2);
  expect([1, 2].map(() => (game.playTurn(), ant.position))).toEqual([2, 3]);
});

test("a reaction's step never ends the battle, and two empty lines are a draw", () => {
  expect(lineGame([summoner("Egg 1/1")], [Ant]).run()).toEqual({ winner: 1, reason: "elimination", turns: 1 });
  expect(lineGame([Ant], [Ant]).run()).toEqual({ winner: null, reason: "elimination", turns: 1 });
});

test("any death is progress", () => {
  const Ghost = card("Ghost 0/1", {
    onDeath() {
      this.allies.revive(this, 1);
    },
  });
  expect(lineGame([Ghost], [card("B 1/9")], { maxTurns: 30 }).run().reason).toBe("turn-limit");
  expect(lineGame([Wall], [Wall]).run()).toMatchObject({ reason: "stalemate", turns: 10 });
});

test.each(lineRules.animals.map(({ name }) => name))("a %s draws with its mirror image, and rolls no dice", (name) => {
  const game = lineGame([name], [name]);
  expect([game.run().winner, game.usedRandomness]).toEqual([null, false]);
});

test("code that can tell who strikes first gains nothing from its seat", () => {
  const Bully = card("Bully 1/5", {
    strike(target, damage) {
      super.strike(target, this.hp < 5 ? 9 : damage);
    },
  });
  const games = Array.from({ length: 200 }, (_, seed) => lineGame([Bully], [Bully], { seed }));
  const wins = games.filter((game) => game.run().winner === 1).length;
  expect([Math.abs(wins - 100) < 25, games.every((game) => game.usedRandomness)]).toEqual([true, true]);
});

test("revenge in a clash is told as revenge, after both blows", () => {
  const damage = eventsOf(lineGame(["Shark"], ["Dog"]), "damage");
  expect(damage.map(({ source, target, cause }) => `${source}>${target} ${cause}`)).toEqual([
    "0>5 attack",
    "5>0 attack",
    "0>5 revenge",
    "0>0 attack",
  ]);
});

test("the record tells a line's moves, a buff and a turn of both teams", () => {
  const Chief = card("Chief 0/1", {
    onDeath() {
      this.allies.summon(Pup, 0)?.changeStats({ damage: 2, hp: 1 });
    },
  });
  const replay = readReplay(JSON.parse(JSON.stringify(recordBattle(lineGame([Chief, Wall], [Ant])))));
  expect(formatTranscript(replay)).toContain("Turn 1:\nPlayer 1\nPup:3 Wall:9 \nPlayer 2\nAnt:1 \n");
  expect(explainBattle(replay)).toContain(
    [
      "Chief (P1:0) dies.",
      "Player 1's line closes up.",
      "Chief (P1:0) summons Pup (P1:0) with 2 HP.",
      "Chief (P1:0) gives Pup (P1:0) +2 damage and +1 HP. It now has 2 damage and 3 HP.",
    ].join("\n    "),
  );
});

test("with minTeamSize, a typed line-up may be short if it has a vs", () => {
  expect(board(lineGame(...parseLineup("dog vs cat, bat", lineRules)))).toBe("Dog 5/30 | Cat 6/25, Bat 4/20");
  expect(refusal(() => parseLineup("dog cat bat", lineRules)).message).toContain('put "vs" between them');
  expect(refusal(() => parseLineup("dog vs", lineRules)).message).toContain("Each team needs 1 to 5 animals");
});

test("without it, a short line is told of that rule", () => {
  const full = base.clone().use({ name: "full", rules: line });
  expect(refusal(() => parseLineup("dog vs cat", full)).message).toContain("set the rule minTeamSize");
  expect(refusal(() => parseTeam("dog cat", full)).message).toContain("set the rule minTeamSize");
  expect(refusal(() => parseTeam("dog cat", base)).message).not.toContain("minTeamSize");
});

test.each([
  ["first", (medic, mouse) => [medic, mouse]],
  ["last", (medic, mouse) => [mouse, medic]],
])("a blast kills a medic and its patient together, with the medic %s", (_, order) => {
  const Bomb = card("Bomb 5/9", {
    targets() {
      return this.enemies.living();
    },
  });
  const Medic = card("Medic 1/3", {
    onAllyDeath(ally) {
      this.allies.revive(ally, 3);
    },
  });
  expect(boardAfter([Bomb], order(Medic, card("Mouse 1/3")))).toBe("Bomb 5/8 | ");
});

test("an even trade is a draw from both seats, though one of the two feeds on a kill", () => {
  const Leech = card("Leech 1/1", {
    onKill() {
      this.changeStats({ hp: 3 });
    },
  });
  const Brawler = card("Brawler 1/1");
  expect([lineGame([Leech], [Brawler]), lineGame([Brawler], [Leech])].map((game) => game.run().winner)).toEqual([
    null,
    null,
  ]);
});

test("two that die in one step leave the line from their own places", () => {
  const Bomb = card("Bomb 1/9", {
    targets() {
      return this.enemies.living();
    },
  });
  const [Mouse, Ox] = [card("Mouse 0/1"), card("Ox 0/9")];
  expect(boardAfter([Bomb], [Mouse, Ox, Mouse, Ox, Mouse])).toBe("Bomb 1/9 | Ox 0/8, Ox 0/8");
});
