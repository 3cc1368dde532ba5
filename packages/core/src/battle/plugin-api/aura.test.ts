import { expect, test } from "vitest";
import { base, game } from "../../../../../test/battle.ts";
import { board, boardAfter, card, lineGame } from "../../../../../test/line.ts";
import { Aura, explainBattle, recordBattle, ReplayStepper } from "../../index.ts";

const reaches = ({ allies, position }) => allies.living().filter((ally) => Math.abs(ally.position - position) === 1);
const Drum = card("Drum 0/1", {}, Aura({ reaches, damage: 2, hp: 1 }));
const [Ant, Wall] = [card("Ant 1/1"), card("Wall 0/9")];
const Pup = card("Pup 0/2");
const starting = (act) =>
  card("A 0/9", {
    onBattleStart() {
      act(this.allies);
    },
  });
const Medic = card("Medic 0/9", {
  onAllyDeath(ally) {
    this.allies.revive(ally, 1);
  },
});

test("an aura holds from the start", () => {
  expect(board(lineGame([Pup, Drum, Pup, Pup], [Wall]))).toBe("Pup 2/3, Drum 0/1, Pup 2/3, Pup 0/2 | Wall 0/9");
});

test.each([
  ["ends with its source", [Drum, Pup], "Pup 0/2"],
  [
    "reaches one that moves up to it",
    [Wall, Drum, Pup, starting((allies) => allies.destroy(allies.at(2)))],
    "Wall 2/9, Drum 0/1, A 2/10",
  ],
  ["follows a summon", [Wall, Drum, starting((allies) => allies.summon(Pup, 2))], "Wall 2/9, Drum 0/1, Pup 2/3, A 0/9"],
  ["follows a swap", [Wall, Drum, Pup, starting((allies) => allies.swap(2, 3))], "Wall 2/9, Drum 0/1, A 2/10, Pup 0/2"],
  ["comes back with its source", [Drum, Medic], "Drum 0/1, Medic 2/10"],
  [
    "comes back to a revived ally",
    [
      card("Elk 0/9", {
        onTurnEnd() {
          this.die();
        },
      }),
      Drum,
      Medic,
    ],
    "Elk 2/2, Drum 0/1, Medic 2/10",
  ],
])("an aura %s", (_, team, expected) => {
  expect(boardAfter(team, [card("B 1/99")]).split(" | ")[0]).toBe(expected);
});

test("an aura follows a swap in fixed positions", () => {
  const battle = game([Drum, starting((allies) => allies.swap(1, 4))], "Post");
  battle.playTurn();
  expect(board(battle)).toBe("Drum 0/1, A 0/9 | Post 0/50");
});

test("a patch turns an aura's numbers", () => {
  const registry = base
    .clone()
    .register(Drum)
    .patch({ Drum: { traits: { Aura: { damage: 5 } } } });
  expect(game("Drum Dog", "Post", { registry }).teams[0].at(1).damage).toBe(10);
});

test("an aura is told, and the stepper follows its numbers", () => {
  const replay = recordBattle(lineGame([Drum, Pup], [Ant]));
  expect(explainBattle(replay)).toContain("The aura of Drum (P1:0) gives Pup (P1:1) +2 damage and +1 HP.");
  expect(explainBattle(replay)).toContain("Pup (P1:0) loses the aura of Drum (P1:0), and now has 0 damage");
  const stepper = new ReplayStepper(replay);
  stepper.apply(replay.turns[0].events[0]);
  expect(stepper.board.slice(0, 2)).toMatchObject([
    { damage: 0, hp: 1 },
    { damage: 2, hp: 3, maxHp: 3 },
  ]);
});
